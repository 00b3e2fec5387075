"""A room of 1,000: reads with `top`, and work that does not grow with the room."""

import gzip
import json
from base64 import b64decode

import pytest

from benchmarks.wire import Meter
from parlour.clock import MINUTE, SECOND
from parlour.players.throttle import ACCOUNTS, CODES_REDEEMED, GUESTS
from parlour.rooms.loading import members_of
from parlour.rooms.records import MEMBER, ROOM_SUMMARY
from parlour.rooms.room import MOST_MEMBERS, Member, Room, room_key
from parlour.rooms.summary import summary_of
from parlour.rooms.tally import mend, tally_of
from parlour.storage import Conflict
from tests.support.operators import act, operator
from tests.support.rooms import Classroom, QuizRoom, as_released, load_crowd
from tests.support.stores import Counting, lost_reply, overtaken_by

PHONE = "1234-5678-9012-3456"


def agrees(room, client=None, top=5):
    """Whether a read with `top` is a read of everyone, cut short."""
    cheap, whole = room.top(client, top), room.read(client)
    kept = [m for n, m in enumerate(whole["members"]) if n < top or m["id"] == whole["you"]]
    assert cheap == whole | {"members": kept}
    return cheap


def items(calls):
    return sum(count for _, count in calls)


def test_a_room_takes_a_thousand(world, room):
    load_crowd(room, 999)
    last = room.pupil("Last")
    assert room.join(world.guest(), "One more").error == (409, "room_full")
    room.host.delete(f"{room.path}/members/{last.member_id}").expect(204)
    assert room.top(room.pupil("One more"))["size"] == 1000
    room.host.delete(room.path).expect(204)
    assert [item for item in world.items("matches", "seats") if "room" in item.key[1]] == []


def test_a_thousand_guests_and_accounts_fit_under_the_caps_of_one_address():
    assert min(cap.most for cap in (GUESTS, ACCOUNTS, CODES_REDEEMED)) > MOST_MEMBERS


def test_a_large_report_is_compressed_for_a_client_that_takes_that(room, monkeypatch):
    monkeypatch.setattr("parlour_routes.v2.get_report._MANY_RESULTS", 5)
    load_crowd(room, 3, rounds=2)
    reply = room.host.get(f"{room.path}/report", headers={"Accept-Encoding": "gzip, br"})
    assert reply.headers["Content-Encoding"] == "gzip"
    assert json.loads(gzip.decompress(b64decode(reply.text))) == room.report().json


@pytest.mark.parametrize("top", [0, 5, 30])
def test_top_gives_the_leaders_and_the_caller(world, top):
    room = QuizRoom(world, teams=3)
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    load_crowd(room, 60, rounds=1)
    room.start(1)
    room.play(bob)
    world.clock.advance(30 * SECOND)
    room.answer(ann, "Paris")
    assert agrees(room, ann, top)["doneCount"] == 61
    world.clock.advance(MINUTE)
    assert agrees(room, bob, top)["doneCount"] == 62
    assert len(agrees(room, room.host, top)["members"]) == top
    assert agrees(room, ann, top)["answer"] == "Paris"


@pytest.mark.parametrize("top", ["-1", "1001", "five", ""])
def test_a_wrong_top_is_refused(room, top):
    assert room.host.get(f"{room.path}?top={top}").expect(422)["errors"][0]["path"] == "top"
    room.host.get(f"{room.path}?fresh={top}").expect(200)


def test_the_standings_of_a_cheap_read_move_when_the_round_ends(room):
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    room.start(1)
    room.solve(bob)
    assert [(m["solved"], m["done"]) for m in room.top(ann)["members"]] == [(0, False), (0, True)]
    assert room.top(bob)["result"]["solved"]
    room.change(endRound=1)
    assert agrees(room, ann)["members"][0]["name"] == "Bob"


@pytest.mark.parametrize("then", ["ends", "moves on"])
def test_an_answer_that_lands_after_the_standings_were_made_is_counted(room, store, then):
    ann, _ = room.pupil("Ann"), room.pupil("Bob")
    room.start(1)
    match = room.play(ann).json
    end = (lambda: room.change(endRound=1)) if then == "ends" else (lambda: room.start(2))
    store.faults.append(overtaken_by(end))
    ann.move(match, type="phrase", phrase="otter").expect(200)
    assert agrees(room)["members"][0]["solved"] == 1


def test_an_answer_that_waits_for_its_block_past_the_deadline_keeps_its_time(world, room, store):
    ann, _ = room.pupil("Ann"), room.pupil("Bob")
    room.start(1)
    match = room.play(ann).json
    world.clock.advance(59 * SECOND)

    def crowded(_):
        world.clock.advance(100)
        raise Conflict

    store.faults += [crowded] * 15
    ann.move(match, type="phrase", phrase="otter").expect(200)
    assert agrees(room)["members"][0]["seconds"] == 59


def test_a_lost_reply_counts_nobody_twice(world, room, store):
    guest, _ = world.guest(), room.pupil("Bob")
    store.faults.append(lost_reply)
    room.join(guest, "Ann").expect(200)
    room.start(1)
    match = room.play(guest).json
    store.faults.append(lost_reply)
    guest.resign(match)
    assert (room.top()["size"], room.top()["doneCount"]) == (2, 1)


def test_homework_is_ranked_as_it_comes_in(world):
    room = QuizRoom(world, pace="own", rounds=2)
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    for pupil, city in ((bob, "Paris"), (ann, "Lima"), (bob, "Lima")):
        room.answer(pupil, city)
        agrees(room, ann)
    room.play(ann)
    world.clock.advance(MINUTE)
    assert agrees(room)["doneCount"] == 2


@pytest.mark.parametrize("how", ["banned", "renamed", "deleted", "removed", "moved"])
def test_the_stored_leaders_follow_a_member(world, room, how):
    rude, bob = world.guest(name="Rudolf"), room.pupil("Bob")
    rude.member_id = room.join(rude, "Rudolf").json["you"]
    load_crowd(room, 100)
    room.start(1)
    room.solve(rude)
    room.change(endRound=1)
    assert room.top(bob)["members"][0]["name"] == "Rudolf"
    {
        "banned": lambda: act(operator(world), rude, "ban"),
        "renamed": lambda: act(operator(world), rude, "rename", name="Ruth"),
        "deleted": lambda: rude.delete("/v2/me"),
        "removed": lambda: room.host.delete(f"{room.path}/members/{rude.member_id}"),
        "moved": lambda: room.take(bob, room.code_for(rude)),
    }[how]()
    [stored] = world.store.get([ROOM_SUMMARY.key(room=room.made["id"])])
    assert "Rudolf" not in stored.body or how == "moved"
    agrees(room, bob)


def test_standings_that_were_being_made_do_not_bring_back_a_deleted_name(world, room, store):
    ann = room.pupil("Annabel")
    store.faults.append(overtaken_by(lambda: ann.delete("/v2/me").expect(204)))
    room.top()
    assert "Annabel" not in str(world.items("matches"))


def test_a_room_of_an_older_release_is_counted_when_it_is_first_read(world):
    room = QuizRoom(world, teams=2)
    ann, bob, _ = world.guest(), room.pupil("Bob"), room.pupil("Cat")
    room.join(ann, "Ann", device=PHONE).expect(200)
    room.start(1)
    room.answer(bob, "Paris")
    match = room.play(ann).json
    as_released(room)
    ann.move(match, type="answer", choice=0).expect(200)
    assert agrees(room, bob)["doneCount"] == 2
    room.join(world.guest(), "Dan", device=PHONE).expect(200)
    rows = map(Member.of, MEMBER.read_all(world.store, room=room.made["id"]))
    assert [row.name for row in rows if row.left] == ["Ann"]
    assert [team["size"] for team in agrees(room)["teamStandings"]] == [2, 2]


def test_at_a_deadline_one_phone_reads_the_members_and_the_others_wait(world, room, store):
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    load_crowd(room, 100)
    room.start(1)
    world.clock.advance(MINUTE)
    began, waited = world.clock.now(), []

    def stalls(commit):
        commit()
        room.top(bob)
        waited.append(world.clock.now() - began)

    store.faults.append(stalls)
    assert room.top(ann)["size"] == 102
    assert 2 * SECOND <= waited[0] < 3 * SECOND  # Then it takes over from the one that stalled.


def test_standings_that_are_slow_to_make_are_stored_all_the_same(world, room, store):
    """The phone that takes over dies, after it has said that it is making them."""
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    load_crowd(room, 100)
    room.start(1)
    world.clock.advance(MINUTE)

    def dies(commit):
        commit()
        raise KeyboardInterrupt

    def slow(commit):
        commit()
        world.clock.advance(3 * SECOND)
        store.faults.append(dies)
        with pytest.raises(KeyboardInterrupt):
            room.top(bob)

    store.faults.append(slow)
    room.top(ann)
    began = world.clock.now()
    room.top(bob)
    assert world.clock.now() == began


def test_a_read_that_began_before_the_round_ended_leaves_the_new_standings(world, room, store):
    ann = room.pupil("Ann")
    key = ROOM_SUMMARY.key(room=room.made["id"])
    room.start(1)
    before = Room.of(world.store.get([room_key(room.made["id"])])[0])
    room.change(endRound=1)
    stored = world.store.get([key])
    summary_of(world.ctx, before, tally_of(world.ctx, before.id), world.clock.now())
    assert world.store.get([key]) == stored
    agrees(room, ann)


@pytest.mark.parametrize("then", ["the round ends", "the host reads", "she reads"])
def test_counts_heal_after_a_room_was_read_in_the_middle_of_a_load(world, then):
    room = QuizRoom(world, teams=2, seconds=None)
    ann, bob, cat = map(room.pupil, ("Ann", "Bob", "Cat"))
    room.start(1)
    rows = MEMBER.read_all(world.store, room=room.made["id"])
    late = [row for row in rows if Member.of(row).name == "Ann"]
    world.store.delete_many([row.key for row in late])
    as_released(room)
    room.top(bob)
    world.store.put_many(late)
    room.answer(bob, "Paris")
    room.answer(cat, "Paris")
    cheap = room.top(bob)
    assert (cheap["size"], cheap["doneCount"], cheap["status"]) == (2, 2, "playing")

    world.clock.advance(MINUTE)
    {
        "the round ends": lambda: room.change(endRound=1),
        "the host reads": room.top,
        "she reads": lambda: room.top(ann),
    }[then]()
    assert room.top(bob)["size"] == len(room.top(bob)["members"]) == 3
    assert tally_of(world.ctx, room.made["id"]).team_sizes(2) == {1: 2, 2: 1}


def test_healing_does_not_undo_what_a_member_did_meanwhile(world, room, store):
    ann, _ = room.pupil("Ann"), room.pupil("Bob")
    room.start(1)
    counts, members = tally_of(world.ctx, room.made["id"]), members_of(world.ctx, room.made["id"])
    room.solve(ann)
    mend(world.ctx, room.made["id"], counts, [m for m in members if m.name != "Ann"])
    assert (room.top()["size"], room.top()["doneCount"]) == (2, 1)


@pytest.mark.parametrize("pace", ["host", "own"])
def test_a_members_requests_take_the_same_store_work_in_a_room_of_any_size(world, pace):
    store, costs, host = world.wrap_store(Counting), [], None
    for size in (40, 990):
        room = Classroom(world, host, teams=2, pace=pace)
        host, ann = room.host, world.guest()
        load_crowd(room, size)
        room.start(1)
        room.top()
        store.calls, entry = [], {"code": room.made["code"], "name": "Ann", "device": PHONE}
        ann.post("/v2/rooms/join?top=5", entry).expect(200)
        ann.resign(room.play(ann).json).expect(200)
        known = {"If-None-Match": ann.get(f"{room.path}?top=5").headers["ETag"]}
        ann.get(f"{room.path}?top=5", headers=known).expect(304)
        in_play = items(store.calls)
        room.change(closed=True)
        store.calls = []
        room.top(ann)
        ann.get(f"{room.path}/answers").expect(200)
        costs.append((in_play, items(store.calls)))
    assert costs[0] == costs[1]


def test_a_phones_read_and_the_walls_cost_the_same_units_at_a_thousand_as_at_twenty(world):
    meter, units, host = world.wrap_store(Meter), [], None
    for size in (20, 1000):
        room = Classroom(world, host, teams=4)
        host, ann = room.host, room.pupil("Ann")
        room.start(1)
        load_crowd(room, size - 1, rounds=1)
        room.start(2)
        meter.reset()
        room.top(ann)
        room.top(host)
        units.append(meter.read_units)
    assert units[1] <= 1.2 * units[0]
