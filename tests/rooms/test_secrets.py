"""A round's secret holds until the round ends, and each member has one try at it."""

import json

import pytest

from parlour.clock import MINUTE, SECOND
from parlour.games.minesweeper.grid import from_hex
from parlour.matches.referee import Referee
from parlour.replays.verifying import verify
from parlour.rooms.room import Room, room_key
from parlour.testing.sockets import FakeSockets
from tests.conformance.bundled import game_under_test
from tests.support.rooms import WORDS, Classroom
from tests.support.stores import Counting, Faulty, lost_reply, overtaken_by

GAMES = {
    "phrase": {"pack": "idioms"},
    "mastermind": {"codeLength": 12},
    "number": {"max": 1_000_000},
    "minesweeper": {},
}


def all_that_is_readable(room, member, match):
    own = f"/v2/matches/{match['id']}"
    paths = (
        own,
        f"{own}/replay",
        f"{own}/review",
        "/v2/matches",
        "/v2/rooms",
        room.path,
        f"{room.path}?top=5",
        "/v1/games",
    )
    replies = [*map(member.get, paths), member.post(f"{own}/share"), room.play(member)]
    replies += [room.host.get(room.path), room.report(), room.report("?format=csv")]
    return "\n".join(reply.text for reply in replies)


@pytest.mark.parametrize("game", GAMES)
def test_nobody_learns_it_by_resigning_until_the_round_ends(world, game):
    sockets = FakeSockets(world)
    room = Classroom(world, game=game, config=GAMES[game], rounds=2)
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    listening = [sockets.listen(client) for client in (room.host, ann, bob)]
    room.start(1)
    match, rival = room.play(ann).json, room.play(bob).json
    assert (rival["commitment"], rival["view"]) == (match["commitment"], match["view"])

    resigned = ann.resign(match)
    known = {"If-None-Match": resigned.headers["ETag"]}
    no_secret = {"out": [], "elapsedMs": 0}
    assert resigned.json["view"] | no_secret == match["view"] | no_secret
    own = f"/v2/matches/{match['id']}"
    for reply in (ann.get(f"{own}/replay"), ann.post(f"{own}/share")):
        assert reply.error == (409, "match_not_over")
    assert ann.get(f"{own}/review").status == (404 if game == "phrase" else 409)
    pushed = json.dumps([socket.received() for socket in listening])
    leaks, referee = game_under_test(game).leaks, Referee(world.stored(match))
    assert leaks(all_that_is_readable(room, ann, match) + pushed, referee) == []

    room.start(2)

    assert ann.get(own, headers=known).expect(200)["view"] != resigned.json["view"]
    verify(ann.get(f"{own}/replay").expect(200), match["commitment"])
    second = Referee(world.stored(room.play(bob).json))
    assert second.match.seed != referee.match.seed
    if game != "minesweeper":  # Its only telltale is the mark of a mine, in any round.
        assert leaks(all_that_is_readable(room, ann, match), second) == []


def test_a_lost_board_shows_no_mine_on_the_classic_routes_either(world):
    room = Classroom(world, game="minesweeper")
    ann = room.pupil("Ann")
    room.start(1)
    match = room.play(ann).json
    y, x = divmod(min(from_hex(world.stored(match).state["mines"])), 9)
    lost = ann.post("/v1/explorer", {"x": x, "y": y, "gameId": match["id"]})
    assert lost.json["msg"] == "Game over"
    assert '"M"' not in lost.text


def test_a_round_that_ran_out_verifies(world):
    room = Classroom(world, game="number", seconds=10)
    ann = room.pupil("Ann")
    room.start(1)
    match = room.play(ann).json
    world.clock.advance(10 * SECOND)
    replay = ann.get(f"/v2/matches/{match['id']}/replay").expect(200)
    assert verify(replay).match.result.reason == "timeout"
    assert room.read()["answer"] == str(ann.read(match)["view"]["number"])


@pytest.mark.parametrize("asked", [{}, {"game": "phrase", "config": {"pack": "idioms"}}])
def test_a_member_never_learns_which_pack_it_is(world, asked):
    room = Classroom(world, **asked)
    ann, pack = room.pupil("Ann"), "idioms" if asked else room.pack
    room.start(1)
    match = room.solve(ann)
    room.change(closed=True)
    own = f"/v2/matches/{match['id']}"
    shared = f"/v2/shared/{ann.post(f'{own}/share').json['token']}"
    paths = (room.path, own, f"{own}/replay", "/v2/matches", shared)
    texts = [ann.get(path).text for path in paths]
    assert all(pack not in text and '"pack":"room"' in text for text in texts)
    verify(ann.get(f"{own}/replay").json, match["commitment"])
    assert room.read()["config"]["pack"] == pack


def test_nor_in_a_room_that_was_stored_with_the_name_of_its_pack(world):
    room = Classroom(world, game="phrase", config={"pack": "idioms"}, pace="own")
    key = room_key(room.made["id"])
    stored = Room.of(world.store.get([key])[0])
    stored.config = stored.host_config
    world.store.commit([stored.put(key)])
    ann = room.pupil("Ann")
    assert room.read(ann)["config"]["pack"] == room.solve(ann)["config"]["pack"] == "room"
    assert room.read()["config"]["pack"] == "idioms"


def test_a_round_that_nobody_began_has_no_answer(world):
    homework = Classroom(world, pace="own")
    ann = homework.pupil("Ann")
    ann.resign(homework.play(ann).json)
    homework.change(closed=True)
    assert [each["answer"] for each in homework.report().json["rounds"]] == ["otter", None, None]
    assert "kingfisher" not in homework.report("?format=csv").text

    lesson = Classroom(world, homework.host)
    lesson.start(1)
    assert lesson.change(endRound=1).json["answer"] is None
    assert "otter" not in lesson.report().text


@pytest.mark.parametrize("pace", ["host", "own"])
def test_asking_twice_at_once_or_after_a_lost_reply_gives_one_try(world, pace):
    store = world.wrap_store(Faulty)
    room = Classroom(world, pace=pace)
    ann, bob, others = room.pupil("Ann"), room.pupil("Bob"), []
    room.start(1)
    store.faults.append(overtaken_by(lambda: others.append(room.play(ann).json["id"])))
    assert [room.play(ann).json["id"]] == others
    store.faults.append(lost_reply)
    match = room.play(bob).expect(200)
    assert [len(client.get("/v2/matches").json["items"]) for client in (ann, bob)] == [1, 1]
    bob.resign(match)
    assert (room.play(bob).json["id"] == match["id"]) == (pace == "host")


def test_two_who_want_one_name_at_once_do_not_both_get_it(world):
    store = world.wrap_store(Faulty)
    room, guest = Classroom(world), world.guest()
    store.faults.append(overtaken_by(lambda: room.pupil("ann")))
    assert room.join(guest, "Ann").error == (409, "name_taken")
    store.faults.append(lost_reply)
    assert len(room.join(guest, "Bob").expect(200)["members"]) == 2


def test_a_move_takes_the_same_store_work_however_many_members_there_are(world):
    store, costs, host = world.wrap_store(Counting), [], None
    for size in (12, 40):
        room = Classroom(world, host)
        host, [ann, *_] = room.host, [room.pupil(f"Pupil {n}") for n in range(size)]
        room.start(1)
        match, store.calls = room.play(ann).json, []
        ann.move(match, type="letter", letter="T").expect(200)
        assert store.calls == [("get", 2), ("get", 1), ("commit", 1)]
        ann.move(match, type="phrase", phrase="otter").expect(200)
        costs.append(list(store.calls))
    assert costs[0] == costs[1]


class TestHomework:
    def test_each_member_goes_at_their_own_pace(self, world):
        room = Classroom(world, pace="own")
        ann, bob = room.pupil("Ann"), room.pupil("Bob")
        assert (room.made["status"], room.start(1).status) == ("playing", 422)
        assert [room.solve(ann)["view"]["phrase"] for _ in WORDS] == WORDS
        assert room.play(ann).error == (409, "no_round")
        world.clock.advance(10 * MINUTE)
        first = room.play(bob).json
        assert room.read(bob)["deadline"] == first["deadline"]
        world.clock.advance(MINUTE)
        assert room.play(bob).json["id"] != first["id"]
        assert [room.read(client)["round"] for client in (ann, bob, room.host)] == [3, 2, 0]
        assert room.table("name", "solved", "done") == [("Ann", 3, True), ("Bob", 0, False)]
        assert (room.read(ann)["answer"], room.read(bob)["answer"]) == ("kingfisher", None)

    @pytest.mark.parametrize("show", [False, True])
    def test_a_missed_answer_waits_for_the_close_unless_the_host_says_so(self, world, show):
        room = Classroom(world, pace="own", showAnswers=show)
        ann = room.pupil("Ann")
        match = room.play(ann).json
        assert room.read(ann)["answer"] is None
        ann.resign(match)

        def known():
            replay = ann.get(f"/v2/matches/{match['id']}/replay").status == 200
            return ann.read(match)["view"]["phrase"], room.read(ann)["answer"], replay

        assert known() == (("otter", "otter", True) if show else (None, None, False))
        assert "otter" not in room.report().text
        room.change(closed=True)
        assert known() == ("otter", "otter", True)
        assert room.play(ann).error == (409, "no_round")
