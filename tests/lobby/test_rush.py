"""Public matches when many ask at once."""

from dataclasses import replace

import pytest

from parlour.accounts.deleting import erase
from parlour.clock import SECOND
from parlour.lobby.records import OFFER
from parlour.matches.records import MATCH
from parlour.moderation.actions import Ban
from parlour.moderation.performing import perform
from parlour.storage import Table
from tests.support.buzzer import Buzzer
from tests.support.rush import a_second, rush
from tests.support.stores import Faulty, cancelled
from tests.support.toy_games import Wager, registered

KEY = {"Idempotency-Key": "k"}


def assert_one_seat_each_and_one_match_waits_at_most(world, result):
    seats = [(seat.player, match.id) for match in result.matches for _, seat in match.taken()]
    assert sorted(seats) == sorted(result.told.items())
    assert sum(MATCH.fits(item.key) for item in world.items(Table.MATCHES)) == len(result.matches)
    assert sum(match.status == "waiting" for match in result.matches) <= 1


@pytest.mark.parametrize("within", [0, 20, 60])
def test_two_lone_players_meet_however_close_they_come(sqlite_world, within):
    for seed in range(5):
        [match] = rush(sqlite_world, 2, within, seed=seed).matches
        assert match.status == "playing"


@pytest.mark.parametrize(("game", "config"), [("mastermind", {"players": 3}), ("buzzer", {})])
def test_a_class_that_asks_at_once_fills_its_matches(sqlite_world, game, config):
    with registered(Buzzer):
        result = rush(sqlite_world, 31, 50, game, config)
    assert_one_seat_each_and_one_match_waits_at_most(sqlite_world, result)


def test_a_rush_is_seated_many_times_faster_than_one_at_a_time(sqlite_world):
    result = rush(sqlite_world, 120, 100)
    assert_one_seat_each_and_one_match_waits_at_most(sqlite_world, result)
    assert a_second(len(result.matches), result) > 100  # The queue alone seats up to 25.


def ask_after_a_lost_race(world, client, game, *after_the_offer):
    """Every other such request leaves an offer, and the next takes it up."""
    store = Faulty(world.ctx.store)
    store.faults += [cancelled, *after_the_offer]
    client.ctx = replace(world.ctx, store=store)
    return client.post("/v2/matches", {"game": game, "public": True}, headers=KEY)


def and_then(action):
    def fault(commit):
        commit()
        assert action()

    return fault


class WagerForThree(Wager):
    @classmethod
    def seats(cls, config):
        return 3


def test_those_who_are_seated_by_another_get_that_match_again_for_the_same_key(world):
    ada, bob, carl = (world.account(name) for name in ("ada", "bob", "carl"))
    body = {"game": "wager", "public": True}

    def asks(client, *then):
        return and_then(lambda: ask_after_a_lost_race(world, client, "wager", *then).expect(201))

    with registered(WagerForThree):
        match = ask_after_a_lost_race(world, ada, "wager", asks(bob, asks(carl))).expect(201)
        assert (match["status"], match["public"], match["you"]) == ("playing", True, 2)
        for each in (ada, bob, carl):
            assert each.post("/v2/matches", body, headers=KEY).expect(201)["id"] == match["id"]
            assert each.post("/v2/matches", body).error == (409, "match_open")


@pytest.mark.parametrize("meanwhile", ["banned", "deleted", "too late", "seated elsewhere"])
def test_an_offer_that_no_longer_stands_seats_nobody(world, meanwhile):
    ada, bob = world.guest(), world.guest()

    def bob_asks():
        assert any(OFFER.fits(item.key) for item in world.items(Table.THROTTLES))
        if meanwhile == "banned":
            perform(world.ctx, None, ada.player["id"], Ban())
        elif meanwhile == "deleted":
            erase(world.ctx, ada.player["id"])
        elif meanwhile == "too late":
            world.clock.advance(SECOND)
        else:
            ada.start("number")
        return ask_after_a_lost_race(world, bob, "cards").expect(201)["status"] == "waiting"

    ask_after_a_lost_race(world, ada, "cards", and_then(bob_asks))


def test_one_who_waits_already_and_asks_again_keeps_that_match(world):
    ada = world.guest()
    first = ada.start("cards", public=True)
    assert ask_after_a_lost_race(world, ada, "cards").expect(201)["id"] == first["id"]
    assert not any(OFFER.fits(item.key) for item in world.items(Table.THROTTLES))


def test_a_request_says_that_it_will_be_slow_before_it_leaves_an_offer(world):
    """In the event loop of `parlour serve`, nobody could take the offer while it waited."""
    ada, offers_then = world.guest(), []

    def count_offers():
        offers_then.append(sum(OFFER.fits(item.key) for item in world.items(OFFER.table)))

    world.ctx = replace(world.ctx, before_slow_work=count_offers)
    ask_after_a_lost_race(world, ada, "cards").expect(201)
    assert offers_then == [0]
