"""Who is told of a change, what they are told, and what it costs."""

import json
import subprocess
import sys

import pytest

from generate.events import FOLDER
from parlour.clock import MINUTE
from parlour.storage import Unavailable
from parlour_routes.live import _changes
from tests.support.plays import duel
from tests.support.stores import Counting, Faulty, cancelled, lost_reply, overtaken_by
from tests.support.toy_games import Wager, registered, say


def as_read(client, match):
    """The one message that the client should have had."""
    now = client.read(match)
    return [{"type": "match", "id": now["id"], "version": now["version"], "match": now}]


def test_each_of_the_others_gets_what_they_would_read(world, sockets):
    players = [world.account("ada", coins=7), world.account("bob", coins=8), world.guest()]
    ears = [sockets.listen(player) for player in players]
    stranger = sockets.listen(world.guest())
    match = players[0].start("mastermind", {"players": 3})

    def after(actor, reply):
        reply.expect(200)
        for seat, (player, socket) in enumerate(zip(players, ears, strict=True)):
            told = seat != actor and world.stored(match).seats[seat]
            assert socket.received() == (as_read(player, match) if told else [])

    for seat in (1, 2):
        after(seat, players[seat].join(match))
    for seat, code in enumerate(("RRGGBB", "GGBBYY", "BBYYRR")):
        after(seat, players[seat].move(match, type="code", code=code))
    for seat in range(3):
        after(seat, players[seat].resign(match))
    assert stranger.received() == []


def test_leaving_a_lobby_tells_those_who_stay(world, sockets):
    host, leaver = world.guest(), world.guest()
    match = host.start("mastermind", {"players": 3})
    leaver.join(match).expect(200)
    stays, left = sockets.listen(host), sockets.listen(leaver)
    leaver.resign(match).expect(200)
    assert stays.received() == as_read(host, match)
    host.resign(match).expect(200)
    assert left.received() == []


def test_a_push_holds_the_coins_that_the_move_left(world, sockets):
    with registered(Wager):
        ada, bob = world.account("ada"), world.account("bob")
        match = bob.join(ada.start("wager")).expect(200)
        socket = sockets.listen(bob)
        ada.resign(match).expect(200)
        assert socket.received() == as_read(bob, match)
        assert bob.coins() != 100


@pytest.mark.parametrize("path", ["/pick_card", "/Pick_Card/"])
def test_the_classic_routes_push_too(world, sockets, path):
    ada, bob = world.account("ada"), world.account("bob")
    socket = sockets.listen(bob)
    started = ada.post("/start_game", {"user1": "ada", "user2": "bob"}).expect(200)
    match = {"id": started["model"]["gameDetails"]["Id"]}
    assert socket.received() == as_read(bob, match)
    ada.post(path, {"gameId": match["id"], "user": "ada", "card": 20}).expect(200)
    assert socket.received() == as_read(bob, match)


@pytest.mark.parametrize(
    "change",
    [
        lambda guest: guest.delete("/v2/me").expect(204),
        lambda guest: guest.request("PATCH", "/v2/me", {"name": "José"}).expect(200),
        lambda guest: guest.sign_up("grace"),
    ],
    ids=["deleted", "renamed", "signed up"],
)
def test_a_change_of_opponent_is_pushed_for_the_open_match_first(world, sockets, change):
    ada, guest = world.guest(), world.guest()
    for _ in range(11):
        guest.resign(duel(ada, guest)).expect(200)
    match, socket = duel(ada, guest), sockets.listen(ada)
    change(guest)
    messages = socket.received()
    assert (messages[:1], len(messages)) == (as_read(ada, match), 10)


def test_a_public_seat_bots_and_a_rematch_are_pushed(world, sockets):
    ada, bob = world.guest(), world.guest()
    hers, his = sockets.listen(ada), sockets.listen(bob)
    match = ada.start("cards", public=True)
    bob.start("cards", public=True)
    assert hers.received() == as_read(ada, match)

    bob.resign(match).expect(200)
    hers.received()
    again = bob.post(f"/v2/matches/{match['id']}/rematch").expect(200)
    assert hers.received() == as_read(ada, match)
    ada.post(f"/v2/matches/{match['id']}/rematch").expect(200)
    assert his.received() == as_read(bob, again) + as_read(bob, match)

    lobby = bob.join(ada.start("mastermind", {"players": 3})).expect(200)
    ada.post(f"/v2/matches/{lobby['id']}/bots").expect(200)
    assert his.received() == as_read(bob, lobby)


def test_nothing_is_pushed_for_a_refusal_a_repeat_or_a_timeout(world, sockets):
    ada, bob = world.guest(), world.guest()
    match = duel(ada, bob)
    ada.move(match, key="k", type="pick", position=1).expect(200)
    hers, his = sockets.listen(ada), sockets.listen(bob)
    ada.move(match, key="k", type="pick", position=1).expect(200)
    assert ada.move(match, type="pick", position=2).error == (409, "not_your_turn")
    world.clock.advance(MINUTE)
    assert bob.move(match, type="pick", position=2).error == (409, "match_over")
    assert hers.received() + his.received() == []


def test_a_match_that_is_too_large_is_only_named(world, sockets, monkeypatch):
    ada, bob = world.guest(), world.guest()
    socket = sockets.listen(ada)
    monkeypatch.setattr(_changes, "LARGEST_MESSAGE", 300)
    match = duel(ada, bob)
    assert socket.received() == [as_read(ada, match)[0] | {"match": None}]


@pytest.mark.parametrize("fault", [lost_reply, cancelled])
@pytest.mark.parametrize("ends", [False, True], ids=["a move", "an ending"])
def test_a_change_whose_commit_is_retried_is_pushed_once(world, sockets, fault, ends):
    store = world.wrap_store(Faulty)
    ada, bob = world.guest(), world.guest()
    match, socket = duel(ada, bob), sockets.listen(bob)
    store.faults.append(fault)
    reply = ada.resign(match) if ends else ada.move(match, type="pick", position=1)
    reply.expect(200)
    assert socket.received() == as_read(bob, match)


def test_a_move_that_lost_a_race_is_never_shown(world, sockets):
    store = world.wrap_store(Faulty)
    ada, bob = world.guest(), world.guest()
    match, socket = duel(ada, bob), sockets.listen(bob)
    store.faults.append(overtaken_by(lambda: bob.resign(match).expect(200)))
    assert ada.move(match, type="pick", position=1).error == (409, "match_over")
    assert socket.received() == as_read(bob, match)


@pytest.mark.parametrize("failing", ["post", "Audience"])
def test_a_match_finishes_though_every_push_fails(world, sockets, monkeypatch, failing):
    tries = []

    def fail(*_):
        tries.append(1)
        raise Unavailable

    ada, bob = world.guest(), world.guest()
    for player in (ada, bob):
        sockets.listen(player)
    monkeypatch.setattr(sockets if failing == "post" else _changes, failing, fail)
    match = duel(ada, bob)
    ada.move(match, type="pick", position=1).expect(200)
    assert bob.resign(match).expect(200)["result"]["winners"] == [0]
    assert len(tries) == 3


def test_a_solo_move_takes_two_store_calls_and_a_pushed_one_three(world, sockets):
    store = world.wrap_store(Counting)
    ada, bob = world.account("ada"), world.account("bob")
    sockets.listen(ada)
    socket = sockets.listen(bob)

    def calls(action):
        return [name for name, _ in store.during(lambda: action().expect(200))]

    solo, with_bot = ada.start("number"), ada.start("cards", {"shuffled": False}, bots=1)
    assert calls(lambda: ada.move(solo, type="number", number=1)) == ["get", "commit"]
    assert calls(lambda: ada.move(with_bot, type="pick", position=1)) == ["get", "commit"]
    match = duel(ada, bob)
    assert len(calls(lambda: ada.move(match, type="pick", position=1))) == 3
    assert socket.received() == as_read(bob, match)
    assert len(calls(lambda: ada.resign(match))) == 3
    assert socket.received() == as_read(bob, match)
    with registered(Wager):
        staked = bob.join(ada.start("wager")).expect(200)
        socket.received()
        assert len(store.during(lambda: say(ada, staked, "on"))) == 3
        assert socket.received() == as_read(bob, staked)


_A_SOLO_MOVE = """
import json, sys
from dataclasses import replace
from parlour.http import runtime
from parlour.sample import open_sample
from parlour.settings import Settings

ctx = open_sample(Settings())
runtime.use(replace(ctx, sockets=sys.exit))
from parlour_routes.v2.make_move import handler
status = handler(json.load(sys.stdin))["statusCode"]
print(json.dumps([status, *(name for name in sys.modules if ".live" in name)]))
"""


def test_a_solo_move_imports_and_builds_nothing_for_push():
    event = (FOLDER / "V2MakeMove.json").read_bytes()
    printed = subprocess.check_output([sys.executable, "-c", _A_SOLO_MOVE], input=event)
    assert json.loads(printed) == [200]
