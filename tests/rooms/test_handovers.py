"""A place moves to another device by the host's code, and to an account when its guest signs in."""

import pytest

from parlour.clock import DAY, HOUR, SECOND
from parlour.replays.verifying import verify
from parlour.rooms.handovers import HANDOVERS
from parlour.testing.sockets import FakeSockets
from tests.support.client import PASSWORD
from tests.support.commands import parlour, world_in
from tests.support.history import finished_duels
from tests.support.operators import act, confirm, operator
from tests.support.rooms import Classroom
from tests.support.stores import Counting, lost_reply, overtaken_by

NOT_FOUND = (404, "not_found")


@pytest.mark.parametrize("pace", ["host", "own"])
def test_the_new_session_carries_on_the_same_try(world, pace):
    sockets, room = FakeSockets(world), Classroom(world, pace=pace)
    ann, tablet = room.pupil("Ann"), world.guest()
    room.start(1)
    room.solve(ann)
    room.start(2)
    room.change(locked=True)
    match = ann.move(room.play(ann).json, type="letter", letter="G").json
    phone = sockets.listen(ann)

    taken = room.take(tablet, room.code_for(ann)).expect(200)

    assert (taken["you"], phone.received()) == (
        ann.member_id,
        [{"type": "room", "id": taken["id"]}],
    )
    resumed = room.play(tablet).expect(200)
    assert [resumed[part] for part in ("id", "view", "deadline")] == [
        match[part] for part in ("id", "view", "deadline")
    ]
    own = f"/v2/matches/{match['id']}"
    assert ann.move(match, type="letter", letter="C").error == ann.get(own).error == NOT_FOUND
    assert ann.get(room.path).error == room.play(ann).error == (404, "place_moved")
    assert match["id"] not in ann.get("/v2/matches").text
    assert [len(each.get("/v2/rooms").json["items"]) for each in (ann, tablet)] == [0, 1]

    room.solve(tablet)
    ann.delete("/v2/me").expect(204)
    assert room.table("name", "solved") == [("Ann", 2)]
    room.change(closed=True)
    verify(tablet.get(f"{own}/replay").expect(200), match["commitment"])


@pytest.mark.parametrize("way", ["code", "sign-in"])
def test_a_place_moves_with_as_many_calls_after_any_history(sqlite_world, way):
    world, store, costs = sqlite_world, sqlite_world.wrap_store(Counting), []
    room = Classroom(world)
    for name, matches in (("ann", 1), ("bob", 300)):
        pupil, account = room.pupil(name), world.account(name)
        finished_duels(world, pupil, account, matches)
        code, store.calls = room.code_for(pupil), []
        room.take(account, code).expect(200) if way == "code" else pupil.sign_in(name)
        costs.append(len(store.calls))
        assert account.get(room.path).expect(200)["you"] == pupil.member_id
    assert costs[0] == costs[1]


def test_neither_session_gets_a_second_try(world, room):
    ann, tablet = room.pupil("Ann"), world.guest()
    room.pupil("Bob")
    room.start(1)
    lost = ann.resign(room.play(ann).json).json
    room.take(tablet, room.code_for(ann)).expect(200)
    assert room.play(tablet).json["result"] == lost["result"]
    assert room.join(ann, "Ann").error == (409, "name_taken")
    assert room.join(ann, "Annie").error == (409, "already_joined")
    room.take(ann, room.code_for(ann)).expect(200)
    assert room.play(ann).json["id"] == lost["id"]


def test_a_device_that_gave_its_place_away_unplayed_can_join_as_someone_else(world, room):
    ann = room.pupil("Ann")
    room.take(world.guest(), room.code_for(ann)).expect(200)
    assert room.join(ann, "Bob").expect(200)["you"] != ann.member_id
    assert room.table("name") == [("Ann",), ("Bob",)]


@pytest.mark.parametrize("way", ["code", "sign-in"])
def test_a_player_whose_played_place_has_moved_away_can_be_given_another(world, room, way):
    tablet, bob = world.account(), room.pupil("Bob")
    tablet.member_id = room.join(tablet, "Ann").json["you"]
    room.start(1)
    room.solve(tablet)
    room.take(world.guest(), room.code_for(tablet)).expect(200)
    room.take(tablet, room.code_for(bob)).expect(200) if way == "code" else bob.sign_in()
    assert room.read(tablet)["you"] == bob.member_id
    assert room.table("name", "solved") == [("Ann", 1), ("Bob", 0)]


def test_a_code_works_once_for_an_hour_and_until_the_next(world, room):
    ann, tablet = room.pupil("Ann"), world.guest()
    replaced, code = room.code_for(ann), room.code_for(ann)
    assert code not in str(world.items("matches"))
    assert room.take(tablet, replaced).error == NOT_FOUND
    world.clock.advance(HOUR - 1)
    typed = f"{code[:7]} {code[7:]}".lower()
    assert room.take(tablet, typed).status == room.take(tablet, code).status == 200
    assert room.take(ann, code).error == room.take(world.guest(), code).error == NOT_FOUND
    late = room.code_for(ann)
    world.clock.advance(HOUR)
    assert room.take(ann, late).error == NOT_FOUND


def test_only_the_host_of_an_open_room_makes_codes_and_not_without_end(world, room, monkeypatch):
    ann = room.pupil("Ann")
    assert ann.post(f"{room.path}/members/{ann.member_id}/handover").error == NOT_FOUND
    assert room.host.post(f"{room.path}/members/1/handover").error == NOT_FOUND
    monkeypatch.setattr("parlour.rooms.handovers.HANDOVERS", HANDOVERS._replace(most=2))
    code = room.code_for(ann)
    assert room.hand_over(ann).error == (429, "throttled")
    room.change(closed=True)
    assert room.hand_over(ann).error == room.take(world.guest(), code).error == (409, "room_closed")


def test_guessing_is_throttled(world, room):
    code, guesser = room.code_for(room.pupil("Ann")), world.guest()
    for wrong in (code[:-1], code + "2", *[code[:7] + "AAAAAAA"] * 18):
        assert room.take(guesser, wrong).error == NOT_FOUND
    assert room.take(guesser, code).error == (429, "throttled")


def test_a_session_gives_up_its_own_place_only_if_it_has_not_played(world, room):
    ann, bob, again, rude = map(room.pupil, ("Ann", "Bob", "Ann again", "Rude"))
    room.host.delete(f"{room.path}/members/{rude.member_id}")
    room.start(1)
    room.solve(bob)
    code = room.code_for(ann)
    assert room.take(bob, code).error == (409, "already_joined")
    assert room.take(rude, code).error == (403, "removed")
    room.take(again, code).expect(200)
    assert room.table("name") == [("Bob",), ("Ann",)]
    room.pupil("Ann again")


@pytest.mark.parametrize("how", ["removed", "deleted", "banned", "host banned"])
def test_a_code_dies_with_its_member_or_its_host(world, room, how):
    ann = room.pupil("Ann")
    room.start(1)
    room.play(ann)
    code = room.code_for(ann)
    if how == "removed":
        room.host.delete(f"{room.path}/members/{ann.member_id}").expect(204)
    elif how == "deleted":
        ann.delete("/v2/me").expect(204)
    else:
        act(operator(world), ann if how == "banned" else room.host, "ban").expect(200)
    assert room.take(world.guest(), code).status in (404, 409)
    assert room.hand_over(ann).status in (401, 403, 404)


def test_a_pupil_whose_guest_has_expired_gets_the_place_back(world):
    ann = world.guest()
    world.clock.advance(DAY)
    room = Classroom(world, pace="own")
    ann.member_id = room.join(ann, "Ann").json["you"]
    room.solve(ann)
    world.store.delete_many([i.key for i in world.items("users") if ann.player["id"] in i.key[1]])
    room.take(tablet := world.guest(), room.code_for(ann)).expect(200)
    assert room.solve(tablet)["view"]["phrase"] == "cigüeña"


def test_of_two_who_use_one_code_at_once_only_one_gets_in(world, store, room):
    code, first, second = room.code_for(room.pupil("Ann")), world.guest(), world.guest()
    store.faults.append(overtaken_by(lambda: room.take(first, code).expect(200)))
    assert room.take(second, code).error == NOT_FOUND
    assert (room.table("name"), second.get(room.path).status) == ([("Ann",)], 404)


def test_a_lost_reply_moves_it_once(world, store, room):
    ann, tablet = room.pupil("Ann"), world.guest()
    room.start(1)
    room.play(ann)
    store.faults += [lost_reply]
    code = room.code_for(ann)
    store.faults += [lost_reply]
    assert room.take(tablet, code).expect(200)["you"] == ann.member_id
    assert len(tablet.get("/v2/matches").json["items"]) == 1


@pytest.mark.parametrize("step", ["begins", "wins"])
def test_what_the_earlier_session_does_just_before_is_kept(world, store, room, step):
    ann, tablet, made = room.pupil("Ann"), world.guest(), []
    room.pupil("Bob")
    room.start(1)
    if step == "wins":
        room.play(ann)
    code, rival = room.code_for(ann), room.solve if step == "wins" else room.play
    store.faults.append(overtaken_by(lambda: made.append(rival(ann))))
    room.take(tablet, code).expect(200)
    assert made
    assert len(ann.get("/v2/matches").json["items"]) == 0
    assert (room.play(tablet).json["result"] is not None) == (step == "wins")
    assert room.table("solved") == [(step == "wins",), (0,)]


def test_what_the_earlier_session_does_just_after_is_refused(world, store, room):
    ann, tablet = room.pupil("Ann"), world.guest()
    room.start(1)
    match, code = room.play(ann).json, room.code_for(ann)
    store.faults.append(overtaken_by(lambda: room.take(tablet, code).expect(200)))
    assert ann.move(match, type="phrase", phrase="otter").error == NOT_FOUND
    assert room.play(tablet).json["result"] is None


def test_a_dump_carries_a_code(tmp_path):
    room = Classroom(world_in(tmp_path / "old"))
    code = room.code_for(room.pupil("Ann"))
    parlour("dump", tmp_path / "dump", "--data", tmp_path / "old")
    parlour("load", tmp_path / "dump", "--data", tmp_path / "new")
    room.take(world_in(tmp_path / "new", seed=1).guest(), code).expect(200)


class TestSigningIn:
    @pytest.mark.parametrize("way", ["password", "reset link"])
    def test_a_guests_places_move_to_the_account(self, world, store, room, way):
        ada, homework = world.account(), Classroom(world, room.host, pace="own")
        guest = room.pupil("Ann")
        homework.join(guest, "Annie")
        room.start(1)
        room.solve(guest, after=SECOND)
        match = homework.play(guest).json
        if way == "password":
            store.faults += [lost_reply] * 3
            guest.sign_in()
        else:
            token = act(operator(world), ada, "resetLink").json["token"]
            guest.token = confirm(guest, token).expect(201)["token"]
        assert guest.get("/v2/me").json["id"] == ada.player["id"]
        assert room.read(guest)["you"] == guest.member_id
        assert room.table("name", "solved") == [("Ann", 1)]
        assert homework.play(guest).json["id"] == match["id"]

    def test_an_account_keeps_its_own_place_and_a_removed_one_stays_out(self, world, room):
        ada, other, guest = world.account(), Classroom(world, room.host), room.pupil("Ann")
        mine = room.join(ada, "Ada").json["you"]
        other.host.delete(f"{other.path}/members/{other.join(ada, 'Ada').json['you']}")
        other.join(guest, "Ann")
        guest.sign_in()
        assert (room.read(guest)["you"], guest.get(other.path).status) == (mine, 404)
        assert room.table("name") == [("Ada",), ("Ann",)]

    def test_a_host_who_signs_in_on_a_pupils_device_does_not_become_that_pupil(self, room):
        room.pupil("Ann").sign_in("teacher")
        assert (room.read()["you"], room.table("name")) == (None, [("Ann",)])

    def test_nothing_moves_from_an_account_or_for_a_wrong_password_or_a_foreign_page(
        self, world, room
    ):
        ada, bob, guest = world.account(), world.account("bob"), room.pupil("Ann")
        room.join(bob, "Bob")
        bob.sign_in()
        guest.post("/v2/sessions", {"username": "ada", "password": "wrong"}).expect(401)
        guest.token, foreign = None, {"Origin": "https://elsewhere.example"}
        assert guest.jar
        guest.post(
            "/v2/sessions", {"username": "ada", "password": PASSWORD}, headers=foreign
        ).expect(201)
        assert ada.get(room.path).status == 404
