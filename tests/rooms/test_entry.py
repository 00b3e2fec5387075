"""Getting into a room: checking its code, names, accounts, removal and teams."""

from collections import Counter
from dataclasses import replace
from functools import partial

from parlour.players import throttle
from parlour.players.guests import create_guest
from parlour.rooms import joining
from parlour.rooms.joining import join_room
from parlour.rooms.room import room_key
from tests.simulation.scheduler import Scheduler
from tests.support.rooms import Classroom, QuizRoom
from tests.support.rush import Distant
from tests.support.stores import cancelled, lost_reply, overtaken_by

PHONE = "1234-5678-9012-3456"


def check(client, code, **more):
    return client.post("/v2/rooms/check", {"code": code, **more})


def join(room, client, **body):
    return client.post("/v2/rooms/join", {"code": room.made["code"], **body})


class TestCheckingACode:
    def test_it_says_what_joining_takes_and_who_is_asking(self, world, room):
        code, ann = room.made["code"].lower(), room.pupil("Ann")
        door = check(world.client(), code).expect(200)
        assert (door["title"], door["needsName"], door["joined"]) == ("Week 3", True, None)
        assert room.made["id"] not in str(door)
        assert check(ann, code).json["joined"] == {"roomId": room.made["id"], "name": "Ann"}
        assert check(room.host, code).json["hosted"] == room.made["id"]

    def test_a_handover_code_is_checked_and_not_used_up(self, world, room):
        code = room.code_for(room.pupil("Ann"))
        door = check(world.client(), code).expect(200)
        assert (door["handover"], door["needsName"]) == (True, False)
        room.take(world.guest(), code).expect(200)
        assert check(world.client(), code).error == (404, "not_found")

    def test_wrong_codes_count_as_in_joining(self, world, room, monkeypatch):
        monkeypatch.setattr(throttle, "WRONG_CODES", throttle.WRONG_CODES._replace(most=2))
        assert [check(world.client(), "2222222").status for _ in range(2)] == [404, 404]
        assert check(world.client(), room.made["code"]).error == (429, "throttled")
        assert room.join(world.guest(), "Ann").error == (429, "throttled")


def test_generated_names_are_unique_and_cannot_be_changed(world, monkeypatch):
    drawn = iter(["Calm Otter", "Calm Otter", "Bold Wren"])
    monkeypatch.setattr(joining, "friendly_name", lambda *_: next(drawn))
    room, ann = Classroom(world, names="generated"), world.guest()
    assert not check(ann, room.made["code"]).json["needsName"]
    join(room, ann).expect(200)
    join(room, world.guest(), name="Mine").expect(200)
    join(room, ann, name="Other").expect(200)
    assert room.table("name") == [("Bold Wren",), ("Calm Otter",)]


def test_a_rude_name_is_refused_at_joining_and_at_renaming(world, room):
    for client in (world.guest(), room.pupil("Ann")):
        assert room.join(client, "fuck").error == (422, "name_refused")


def test_a_room_for_accounts_takes_no_guest_by_any_code(world):
    room, ann = Classroom(world, accountsOnly=True), world.account("ann")
    ann.member_id = room.join(ann, "Ann").expect(200)["you"]
    assert room.join(world.guest(), "Bob").error == (403, "account_required")
    assert room.take(world.guest(), room.code_for(ann)).error == (403, "account_required")


def test_a_removed_browser_stays_out_unless_the_host_lets_it_in(world, room):
    member = join(room, world.guest(), name="Pest", device=PHONE).json["you"]
    room.host.delete(f"{room.path}/members/{member}").expect(204)
    again = world.guest()
    assert join(room, again, name="Saint", device=PHONE).error == (403, "removed")
    assert check(world.client(), room.made["code"], device=PHONE).error == (403, "removed")
    assert PHONE not in str(world.items("matches"))
    join(Classroom(world, room.host), again, name="Saint", device=PHONE).expect(200)
    join(room, again, code=room.code_for(room.pupil("Ann")), device=PHONE).expect(200)


def test_a_second_pupil_on_one_phone_gets_their_own_place(world, room):
    ann = world.guest()
    join(room, ann, name="Ann", device=PHONE)
    room.start(1)
    room.solve(ann)
    ann.delete("/v2/sessions/current").expect(204)
    join(room, world.guest(), name="Bob", device=PHONE).expect(200)
    assert room.table("name", "solved") == [("Ann", 1), ("Bob", 0)]


class TestTeams:
    def sizes(self, room):
        return sorted(Counter(room.table("team")).values())

    def test_those_who_join_at_once_are_spread_evenly(self, world, store):
        room = Classroom(world, teams=3)
        guests = [world.guest() for _ in range(9)]

        def arrive():
            """Each reads the room before any of them has been stored."""
            guest = guests.pop()
            store.faults += [overtaken_by(arrive)] * bool(guests)
            room.join(guest, f"Pupil {len(guests)}").expect(200)

        arrive()
        assert self.sizes(room) == [3, 3, 3]

    def test_a_crowd_gets_in_although_its_commits_conflict(self, sqlite_world):
        room, clock = Classroom(sqlite_world, teams=4), Scheduler(sqlite_world.clock.now())
        near = replace(sqlite_world.ctx, clock=clock)
        ctx = replace(near, store=Distant(near.store, clock))
        callers = [create_guest(near, None, "").caller() for _ in range(60)]
        join = partial(join_room, ctx, typed=room.made["code"])
        clock.together([partial(join, each, name=f"Pupil {n}") for n, each in enumerate(callers)])
        assert self.sizes(room) == [15] * 4
        assert ctx.store.units[room_key(room.made["id"])[:2]] > 2 * 60  # Some were tried again.

    def test_a_retry_leaves_no_gap(self, world, store):
        room = Classroom(world, teams=2)
        for number, fault in enumerate([cancelled, lost_reply, cancelled, cancelled]):
            guest = world.guest()
            store.faults.append(fault)
            room.join(guest, f"Pupil {number}").expect(200)
        assert self.sizes(room) == [2, 2]

    def test_a_newcomer_fills_the_team_that_lost_members(self, world):
        room = Classroom(world, teams=2)
        pupils = [room.pupil(name) for name in ("A", "B", "C", "D")]
        room.host.delete(f"{room.path}/members/{pupils[1].member_id}").expect(204)
        room.take(world.guest(), room.code_for(pupils[0])).expect(200)
        room.pupil("E")
        assert room.table("name", "team") == [("A", 1), ("C", 1), ("D", 2), ("E", 2)]

    def test_they_rank_by_the_mean_and_the_host_can_move_a_member(self, world):
        room = QuizRoom(world, teams=3)
        pupils = [room.pupil(name) for name in ("A", "B", "C", "D")]

        def move(client, team):
            path = f"{room.path}/members/{pupils[2].member_id}"
            return client.request("PATCH", path, {"team": team})

        assert [move(pupils[2], 1).status, move(room.host, 4).status] == [404, 422]
        move(room.host, 1).expect(200)
        room.start(1)
        for pupil, city in zip(pupils, ("Paris", "Paris", "Paris", "Lima"), strict=True):
            room.answer(pupil, city)
        teams = [
            (t["rank"], t["team"], t["size"], t["solved"]) for t in room.read()["teamStandings"]
        ]
        assert teams == [(1, 2, 1, 1), (2, 1, 3, 2 / 3), (3, 3, 0, 0)]
        assert room.report("?format=csv").text.splitlines()[0].endswith(",Team")
