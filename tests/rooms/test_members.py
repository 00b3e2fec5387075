"""A member's name, and what becomes of it when they are renamed, banned or deleted."""

import unicodedata

import pytest

from parlour.digests import short_digest
from parlour.rooms import claims
from parlour.rooms.records import MEMBER_NAME
from tests.support.client import PASSWORD
from tests.support.operators import act, operator, set_role
from tests.support.rooms import Classroom, as_released
from tests.support.stores import lost_reply, overtaken_by

TAKEN = (409, "name_taken")


def left_of(room):
    return [i.key for i in room.world.items("matches", "seats") if "room" in i.key.partition]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("İpek", "ipek"),
        ("IŞIK", "ışık"),
        ("Ｂｏ", "bo"),
        ("ᴬnn", "ann"),
        ("Strauß", "STRAUSS"),
        ("علی\u200cرضا", "علیرضا"),
        ("👩\u200d🔬", "👩🔬"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_names_that_differ_only_in_how_they_are_drawn_are_one(world, room, one, other):
    room.pupil(one)
    assert room.join(world.guest(), other).error == TAKEN


def test_an_accent_makes_another_name(room):
    assert room.pupil("Jose").member_id != room.pupil("José").member_id


@pytest.mark.parametrize("how", ["removed", "renamed", "deleted"])
def test_a_claim_under_the_older_folding_is_found_and_released(world, room, monkeypatch, how):
    def older_key(room_id, name):
        digest = short_digest(unicodedata.normalize("NFKC", name).casefold())
        return MEMBER_NAME.key(room=room_id, digest=digest)

    with monkeypatch.context() as patched:
        patched.setattr(claims, "name_key", older_key)
        ipek = room.pupil("İpek")
    as_released(room)
    assert room.join(world.guest(), "ipek").error == TAKEN
    if how == "removed":
        room.host.delete(f"{room.path}/members/{ipek.member_id}").expect(204)
    elif how == "renamed":
        room.join(ipek, "Bo").expect(200)
    else:
        ipek.delete("/v2/me").expect(204)
    assert older_key(room.made["id"], "İpek") not in left_of(room)
    assert room.join(world.guest(), "İpek").status == (200 if how == "renamed" else 409)


def test_joining_again_renames_until_the_member_has_played(world, store, room):
    ann, _ = room.pupil("Anm"), room.pupil("Bob")
    assert room.join(ann, "bob").error == TAKEN
    store.faults.append(lost_reply)
    assert room.join(ann, "ann").expect(200)["you"] == ann.member_id
    room.join(ann, "Ann").expect(200)
    assert room.join(world.guest(), "ANN").error == TAKEN
    room.pupil("Anm")
    room.start(1)
    store.faults.append(overtaken_by(lambda: room.play(ann)))
    assert room.join(ann, "Other").error == (409, "already_joined")
    room.join(ann, "ANN").expect(200)
    assert room.table("name") == [("Anm",), ("Ann",), ("Bob",)]


def test_a_lock_keeps_the_names_that_the_host_has_seen(room):
    ann = room.pupil("Ann")
    room.change(locked=True)
    assert room.join(ann, "Rude").error == (409, "room_locked")
    room.join(ann, "ANN").expect(200)
    assert room.table("name") == [("Ann",)]


def test_a_rooms_own_code_needs_a_name(world, room):
    assert room.take(world.guest(), room.made["code"]).expect(422)["errors"][0]["path"] == "name"


def test_deleting_oneself_takes_the_name_but_not_the_results(world):
    room = Classroom(world, pace="own")
    ann, idle = room.pupil("Annabel"), room.pupil("Idle")
    ann.resign(room.play(ann).json)
    room.solve(ann)
    before = room.report().json["members"][0]

    for pupil in (ann, idle):
        pupil.delete("/v2/me").expect(204)

    assert room.report().json["members"] == [before | {"name": ""}]
    assert room.table("name", "done") == [("", True)]
    stored = str(world.items("matches", "seats")).lower()
    assert "annabel" not in stored
    assert ann.player["id"] not in stored
    assert room.join(world.guest(), "annabel").error == TAKEN
    room.host.delete(f"{room.path}/members/{ann.member_id}").expect(204)
    assert room.report().json["members"] == []
    assert room.join(world.guest(), "Annabel").error == TAKEN


def test_a_ban_hides_the_name_from_the_class_until_it_is_lifted(world, room):
    olive, rude = operator(world), room.pupil("Rude")
    act(olive, rude, "ban").expect(200)
    assert (room.table("name"), room.report().json["members"][0]["name"]) == ([("",)], "Rude")
    act(olive, rude, "unban").expect(200)
    assert room.table("name") == [("Rude",)]


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_name_that_an_operator_takes_away_leaves_the_room_too(world, room, is_guest):
    rude = world.guest(name="rude") if is_guest else world.account("rude")
    polite = Classroom(world, room.host)
    room.join(rude, "Rude")
    polite.join(rude, "Ruth")
    room.pupil("Pupil")
    act(operator(world), rude, "rename", name="pupil").expect(200)
    assert (room.table("name"), polite.table("name")) == ([("Pupil",), ("pupil 2",)], [("Ruth",)])
    assert room.join(rude, "Rude").error == (422, "invalid_input")


def test_only_an_operator_is_given_player_ids(world, room):
    ann = room.pupil("Ann")
    for text in (ann.get(room.path).text, room.host.get(room.path).text, room.report().text):
        assert ann.player["id"] not in text
    set_role(world, room.host)
    assert room.table("playerId") == [(ann.player["id"],)]


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("by", ["host", "account"])
def test_nothing_stays_of_a_join_while_the_room_is_being_deleted(world, store, room, by, lost):
    def fault(commit):
        gone = (room.path,) if by == "host" else ("/v2/me", {"password": PASSWORD})
        room.host.delete(*gone).expect(204)
        lost_reply(commit) if lost else commit()

    guest = world.guest()
    store.faults.append(fault)
    assert room.join(guest, "Ann").error == (404, "not_found")
    assert left_of(room) == []


@pytest.mark.parametrize("step", ["signs in", "is deleted"])
def test_nothing_stays_of_a_place_that_changes_while_the_room_is_being_deleted(
    world, store, room, step
):
    ann, _ = room.pupil("Ann"), world.account()
    room.start(1)
    room.play(ann)
    rival = ann.sign_in if step == "signs in" else lambda: ann.delete("/v2/me").expect(204)
    store.faults += [lambda commit: commit(), overtaken_by(rival)]
    room.host.delete(room.path).expect(204)
    assert left_of(room) == []
