"""A room at the host's pace, from its making to its report."""

import csv
import io
import re
from unittest.mock import patch

import pytest

from parlour.clock import DAY, MINUTE, SECOND
from parlour.testing.sockets import FakeSockets
from tests.support.client import PASSWORD
from tests.support.commands import parlour, world_in
from tests.support.plays import all_pages
from tests.support.rooms import WORDS, Classroom
from tests.support.toy_games import Toy, Vigil, registered


@pytest.fixture
def room(world):
    return Classroom(world)


def test_three_rounds_give_the_standings_and_the_report(world, room):
    assert [room.made[name] for name in ("status", "round", "rounds", "you")] == [
        "lobby",
        0,
        3,
        None,
    ]
    ann, jose = room.pupil("Ann"), room.pupil("José")
    assert room.play(ann).error == (409, "no_round")

    room.start(1).expect(200)
    room.solve(ann, after=2 * SECOND)
    assert room.table("name", "done") == [("Ann", True), ("José", False)]
    room.solve(jose, after=3 * SECOND)
    ended = room.change(endRound=1).expect(200)
    assert (ended["status"], ended["answer"], ended["deadline"]) == ("between", "otter", None)
    assert room.table("name", "rank", "seconds") == [("Ann", 1, 2), ("José", 2, 5)]

    room.start(2).expect(200)
    late = room.pupil("=1+1")
    price = room.solve(ann, "G")["view"]["prices"]["G"]
    room.solve(jose)
    late.resign(room.play(late).json).expect(200)
    room.start(3).expect(200)
    room.solve(late, after=SECOND)
    world.clock.advance(MINUTE)

    last = room.read(late)
    assert (last["status"], last["answer"], last["host"]) == ("closed", "kingfisher", False)
    assert room.table("name", "solved", "score") == [
        ("José", 2, 0),
        ("Ann", 2, price),
        ("=1+1", 1, 0),
    ]
    report = room.report().expect(200)
    rounds = [(r["round"], r["answer"], r["played"], r["solved"]) for r in report["rounds"]]
    assert rounds == [(1, "otter", 2, 2), (2, "cigüeña", 3, 2), (3, "kingfisher", 1, 1)]
    sheet = room.report("?format=csv")
    assert sheet.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert sheet.text.startswith("\ufeff")
    assert list(csv.reader(io.StringIO(sheet.text[1:]))) == [
        [
            "Rank",
            "Name",
            "Solved",
            "Score",
            "Seconds",
            *(f"Round {n}: {w}" for n, w in enumerate(WORDS, 1)),
            *(f"Answer in round {n}" for n in (1, 2, 3)),
        ],
        ["1", "José", "2", "0", "5", "0", "0", "", "otter", "cigüeña", ""],
        ["2", "Ann", "2", str(price), "2", "0", str(price), "", "otter", "cigüeña", ""],
        ["3", "'=1+1", "1", "0", "1", "", "missed", "0", "", "", "kingfisher"],
    ]


def test_a_round_has_one_deadline_and_takes_no_move_once_it_has_ended(world, room):
    ann = room.pupil("Ann")
    deadline = room.start(1).json["deadline"]
    world.clock.advance(40 * SECOND)
    match = room.play(ann).json
    assert (match["deadline"], match["roomId"]) == (deadline, room.made["id"])
    room.change(endRound=1).expect(200)
    assert ann.move(match, type="phrase", phrase="otter").error == (409, "match_over")
    assert room.table("solved") == [(0,)]


def test_a_double_tap_or_a_late_request_of_the_hosts_changes_nothing(world, room):
    first = room.start(1).json
    assert room.start(1).json == first
    assert (room.start(3).status, room.start(4).status) == (422, 422)
    assert room.change(endRound=2).error == (409, "no_round")
    room.start(2).expect(200)
    assert room.change(endRound=1).json["status"] == room.start(1).json["status"] == "playing"
    assert room.change(closed=True).json["status"] == "closed"
    assert room.start(3).error == room.change(closed=False).error == (409, "room_closed")
    assert room.report().json["rounds"][2]["answer"] is None


def test_who_may_join(world, room):
    ann, guest = room.pupil("Zoë"), world.guest()
    assert room.join(guest, " ZOE\u0308 ").error == (409, "name_taken")
    assert guest.post("/v2/rooms/join", {"code": "é" * 7, "name": "B"}).error == (404, "not_found")
    room.change(locked=True).expect(200)
    assert (room.join(guest, "Bob").error, room.join(ann, "Zoë").status) == (
        (409, "room_locked"),
        200,
    )
    room.change(locked=False).expect(200)
    guest.post("/v2/rooms/join", {"code": f" {room.made['code'].lower()}", "name": "B"}).expect(200)
    world.clock.advance(30 * DAY)
    assert room.join(world.guest(), "Cat").error == (409, "room_closed")


def test_a_removed_member_loses_name_results_and_the_way_back(world, room):
    rude = room.pupil("Rude")
    room.start(1)
    match = room.play(rude).json
    room.host.delete(f"{room.path}/members/{rude.member_id}").expect(204)
    rude.move(match, type="phrase", phrase="otter").expect(200)
    assert room.read()["members"] == room.report().json["members"] == []
    assert room.join(rude, "Polite").error == (403, "removed")
    assert (rude.get(room.path).status, rude.get("/v2/rooms").json["items"]) == (404, [])
    assert "Rude" not in str(world.items("matches"))
    assert room.join(world.guest(), "rude").error == (409, "name_taken")


def test_only_the_host_runs_it_and_a_stranger_does_not_see_it(world, room):
    ann, stranger = room.pupil("Ann"), world.account("stranger")
    for client in (ann, stranger):
        replies = [
            client.post(f"{room.path}/next", {"round": 1}),
            client.request("PATCH", room.path, {"closed": True}),
            client.get(f"{room.path}/report"),
            client.delete(f"{room.path}/members/{ann.member_id}"),
            client.delete(room.path),
        ]
        assert {reply.error for reply in replies} == {(404, "not_found")}
    assert stranger.get(room.path).status == room.play(stranger).status == 404
    assert ann.post("/v2/rooms", {"title": "Mine", "game": "number"}).error == (
        403,
        "account_required",
    )


@pytest.mark.parametrize(
    ("asked", "path"),
    [
        ({"game": "cards"}, "game"),
        ({"game": "toy"}, "game"),
        ({"game": "mastermind", "config": {"players": 2}}, "config"),
        ({"game": "phrase", "config": {"seconds": 30}}, "config.seconds"),
        ({"game": "phrase", "config": {"pack": "demo"}, "rounds": 21}, "rounds"),
        ({"game": "phrase", "config": {"pack": "gone"}}, "config.pack"),
        ({"game": "number", "rounds": 51}, "rounds"),
    ],
)
def test_a_room_that_cannot_be_is_refused(world, asked, path):
    with registered(Toy):
        reply = world.account().post("/v2/rooms", {"title": "Quiz", **asked})
    assert reply.expect(422)["errors"][0]["path"] == path


def test_shuffled_rounds_have_no_repeat_and_outlast_their_pack(world):
    demo = Classroom(world, game="phrase", config={"pack": "demo"}, rounds=20, pace="own")
    ann = demo.pupil("Ann")
    for _ in range(20):
        ann.resign(demo.play(ann).json)
    demo.change(closed=True)
    assert len({each["answer"] for each in demo.report().json["rounds"]}) == 20
    room = Classroom(world, demo.host)
    room.host.delete(f"/v2/packs/{room.pack}").expect(204)
    room.start(1)
    assert room.solve(room.pupil("Ann"))["result"]["winners"] == [0]


def test_nothing_is_staked_ranked_or_counted(world):
    room, ada = Classroom(world, game="phrase"), world.account()
    staked = ada.start("phrase")
    room.join(ada, "Ada").expect(200)
    room.start(1)
    won = room.solve(ada, "T")
    assert (won["coins"], won["ranked"], won["config"]["practice"]) == (100, False, True)
    assert ada.post(f"/v2/matches/{won['id']}/rematch").status == 422
    assert (world.items("scores"), ada.get("/v2/me/stats").json["games"]) == ([], [])
    assert not world.stored(staked).over


def test_an_installed_game_with_a_score_can_be_hosted(world):
    with registered(Vigil):
        room = Classroom(world, game="vigil", rounds=1)
        ann = room.pupil("Ann")
        room.start(1)
        match = room.play(ann).json
        world.clock.advance(MINUTE)
        ann.read(match)
        assert (room.table("solved", "seconds"), room.read()["answer"]) == ([(1, 30)], None)


@pytest.mark.parametrize("method", ["seats", "answer"])
def test_a_game_that_fails_makes_no_room(world, method):
    def fail(*_):
        raise KeyError

    host = world.account()
    with registered(Vigil), patch.object(Vigil, method, fail):
        reply = host.post("/v2/rooms", {"title": "Quiz", "game": "vigil"})
    assert (reply.error, host.get("/v2/rooms").json["items"]) == ((409, "game_failed"), [])


def test_the_host_hears_of_joins_and_finishes_and_members_of_rounds(world):
    sockets = FakeSockets(world)
    room = Classroom(world)
    news, wall = [{"type": "room", "id": room.made["id"]}], sockets.listen(room.host)
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    assert wall.received() == news * 2
    phone = sockets.listen(bob)
    room.start(1)
    assert phone.received() == wall.received() == news
    room.solve(ann, "T")
    assert (wall.received(), phone.received()) == (news, [])
    room.change(endRound=1)
    room.change(endRound=1)
    assert phone.received() == news


def test_its_etag_follows_the_clock_too(world, room):
    room.start(1)
    known = {"If-None-Match": room.host.get(room.path).headers["ETag"]}
    world.clock.advance(59 * SECOND)
    assert room.host.get(room.path, headers=known).status == 304
    world.clock.advance(SECOND)
    assert room.host.get(room.path, headers=known).json["status"] == "between"


def test_the_host_keeps_the_report_for_a_year_though_guests_expire(world, room):
    room.start(1)
    room.solve(room.pupil("Ann"))
    world.clock.advance(365 * DAY)
    room.host.sign_in("teacher")
    assert room.report().json["members"][0]["results"][0]["solved"]
    world.clock.advance(31 * DAY)
    assert room.host.sign_in("teacher").get(room.path).status == 404


def test_deleting_a_player_takes_them_out_of_rooms_and_their_own_rooms_with_them(world, room):
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    world.clock.advance(1)
    later = Classroom(world, room.host, game="number")
    assert [r["id"] for r in all_pages(room.host, "/v2/rooms?limit=1")] == [
        later.made["id"],
        room.made["id"],
    ]
    ann.delete("/v2/me").expect(204)
    assert room.table("name") == [("Bob",)]
    room.host.delete("/v2/me", {"password": PASSWORD}).expect(204)
    assert bob.get(room.path).status == 404
    assert [item for item in world.items("matches", "seats") if "guests#" not in item.key[1]] == []


def test_a_dump_carries_a_room(tmp_path):
    room = Classroom(world_in(tmp_path / "old"))
    room.start(1)
    room.solve(room.pupil("Ann"))
    parlour("dump", tmp_path / "dump", "--data", tmp_path / "old")
    parlour("load", tmp_path / "dump", "--data", tmp_path / "new")
    before, room.world = room.report().json, world_in(tmp_path / "new", seed=1)
    room.host = room.world.client().sign_in("teacher")
    assert room.report().json["members"] == before["members"]
    room.start(2).expect(200)
    assert room.solve(room.pupil("Bob"))["view"]["phrase"] == "cigüeña"


def test_a_code_has_no_vowel_to_spell_a_word_with(world, room):
    codes = [Classroom(world, room.host, game="number").made["code"] for _ in range(20)]
    assert all(re.fullmatch("[2-9BCDFGHJKMNPQRSTVWXZ]{7}", code) for code in codes)
