import pytest

from parlour.clock import DAY, SECOND
from parlour.matches.match import match_key
from parlour.players.player import stored_player
from parlour.storage import Conflict, Table, Unavailable
from tests.support.client import PASSWORD
from tests.support.plays import all_pages, duel, win_number, win_phrase
from tests.support.stores import Faulty, overtaken_by

pytestmark = pytest.mark.moto

DETAILS = {"username": "ada", "password": PASSWORD}


def everything(world):
    tables = set(Table) - {Table.PHRASES, Table.LETTERS, Table.THROTTLES}
    return world.items(*tables)


def slow(world):
    def fault(commit):
        world.clock.advance(4 * SECOND)
        commit()

    return fault


def until_done(request):
    replies = [request()]
    while replies[-1].status == 503:
        assert replies[-1].headers["Retry-After"]
        replies.append(request())
    return [reply.status for reply in replies]


def test_a_guest_who_signs_up_keeps_id_and_matches_for_good(world):
    guest, bob = world.guest(), world.account("bob")
    guest_id, guest_token = guest.player["id"], guest.token
    won, running, shared = win_number(world, guest), guest.start("number"), duel(guest, bob)
    ada = guest.sign_up("ada")
    assert (ada.player["id"], ada.player["guest"], ada.coins()) == (guest_id, False, 100)
    as_seen = {"seat": 0, "name": "ada", "guest": False, "bot": False}
    assert bob.read(shared)["players"][0].items() >= as_seen.items()
    assert ada.read(won)["players"][0].items() >= as_seen.items()
    assert ada.get("/v2/me", headers={"Authorization": f"Bearer {guest_token}"}).status == 401

    world.clock.advance(400 * DAY)
    ada.sign_in("ada")
    assert len(ada.get("/v2/matches").json["items"]) == 3
    win_number(world, ada, match=running)
    assert [row["name"] for row in ada.get("/v2/leaderboards/number").json["items"]] == ["ada"]


def test_a_refused_upgrade_leaves_the_guest_as_they_were(world):
    world.account("ada")
    guest = world.guest()
    match = guest.start("number")
    assert guest.post("/v2/users", DETAILS).error == (409, "name_taken")
    assert guest.get("/v2/me").json == guest.player
    assert world.stored(match).expires is not None


def test_a_match_started_during_an_upgrade_is_kept_too(world):
    store = world.wrap_store(Faulty)
    guest, started = world.guest(), []
    store.faults = [overtaken_by(lambda: started.append(guest.start("number")))]
    guest.sign_up("ada")
    assert world.stored(started[0]).expires is None


def test_a_long_upgrade_carries_on_where_it_stopped(sqlite_world):
    store = sqlite_world.wrap_store(Faulty)
    guest = sqlite_world.guest()
    for _ in range(10):
        guest.start("number")
    store.faults = [slow(sqlite_world)] * 10
    guest.sign_up("ada")
    assert {item.expires for item in everything(sqlite_world)} != {None}
    for _ in range(10):
        guest.get("/v2/me").expect(200)
    assert {item.expires for item in everything(sqlite_world)} == {None}


def test_a_match_with_no_account_expires_with_its_guest(world):
    guest = world.guest()
    solo, shared = guest.start("number"), duel(guest, world.account())
    world.clock.advance(DAY)
    guest.move(solo, type="number", number=1)
    assert world.stored(solo).expires == stored_player(world.store, guest.player["id"]).expires
    assert world.stored(shared).expires is None


def test_deleting_an_account_leaves_no_trace_of_it(world):
    ada, bob = world.account("ada-l", email="ada@example.com"), world.account("bob")
    win_phrase(world, ada, ada.start("phrase"))
    win_number(world, ada, match=ada.start("number", daily=True))
    ada.start("phrase")
    running, waiting = duel(ada, bob), bob.start("mastermind", {"players": 3})
    ada.join(waiting)

    assert ada.delete("/v2/me").error == (422, "invalid_input")
    assert ada.delete("/v2/me", {"password": "wrong"}).error == (401, "bad_credentials")
    ada.delete("/v2/me", {"password": PASSWORD}).expect(204)

    left = repr(everything(world))
    assert [trace for trace in ("ada-l", "ada@", ada.player["id"]) if trace in left] == []
    assert ada.get("/v2/me").status == 401
    assert bob.read(running)["result"] == {"reason": "resigned", "winners": [1]}
    assert [player["name"] for player in bob.read(running)["players"]] == ["", "bob"]
    assert [player["name"] for player in bob.read(waiting)["players"]] == ["bob"]
    assert all_pages(world.account("ada-l", email="ada@example.com"), "/v2/matches?limit=5") == []


def test_a_guest_needs_no_password_to_go(world):
    guest = world.guest()
    guest.start("number")
    guest.delete("/v2/me").expect(204)
    assert everything(world) == []


def test_during_a_long_deletion_only_signing_in_and_deleting_work(sqlite_world):
    world = sqlite_world
    store = world.wrap_store(Faulty)
    ada = world.account()
    for _ in range(200):
        ada.start("number")
    store.faults = [slow(world)] * 20
    assert ada.delete("/v2/me", {"password": PASSWORD}).error == (503, "busy")
    assert ada.post("/v2/matches", {"game": "number"}).status == 401
    assert world.client().post("/v2/users", DETAILS).error == (409, "name_taken")
    again = world.client().sign_in()
    assert until_done(lambda: again.delete("/v2/me", {"password": PASSWORD}))[-1] == 204
    assert everything(world) == []


def test_a_name_is_blanked_in_a_match_that_has_expired_but_is_still_stored(sqlite_world):
    world = sqlite_world
    guest = world.guest(name="leaving")
    match = world.stored(duel(guest, world.guest()))
    match.expires = world.clock.now()
    world.store.commit([match.put(match_key(match.id))])
    guest.delete("/v2/me").expect(204)
    assert "leaving" not in repr(everything(world))


def test_a_guest_who_expires_while_being_deleted_is_deleted_all_the_same(sqlite_world):
    world = sqlite_world
    store = world.wrap_store(Faulty)
    guest = world.guest()
    world.clock.advance(30 * DAY - SECOND)
    store.faults = [slow(world)]
    guest.delete("/v2/me").expect(204)
    assert everything(world) == []


@pytest.mark.parametrize("make", ["guest", "account"])
def test_a_delayed_copy_of_the_first_write_does_not_bring_a_deleted_player_back(world, make):
    store, delayed = world.wrap_store(Faulty), []

    def held_up(commit):
        delayed.append(commit)
        raise Unavailable

    store.faults = [held_up]
    client = getattr(world, make)()
    client.delete("/v2/me", {"password": PASSWORD}).expect(204)
    with pytest.raises(Conflict):
        delayed[0]()
    assert client.get("/v2/me").status == 401
