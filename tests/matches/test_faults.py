"""Each kind of write, when its reply is lost or its transaction is cancelled."""

import pytest

from parlour.clock import SECOND
from parlour.players import wallet
from parlour.storage import Unavailable
from tests.support.client import PASSWORD
from tests.support.plays import amounts, duel, win_phrase
from tests.support.stores import Faulty, cancelled, lost_reply, overtaken_by


def timed_out(commit):
    commit()
    raise Unavailable


@pytest.fixture
def store(world):
    return world.wrap_store(Faulty)


@pytest.fixture(params=[lost_reply, timed_out, cancelled])
def shaky(request, store):
    """Runs an action whose first commit meets the fault."""

    def run(action):
        store.faults = [request.param]
        result = action()
        assert store.faults == []
        return result

    return run


def test_signing_up_does_not_find_its_own_name_taken(world, shaky):
    assert amounts(shaky(world.account)) == [100]
    guest = shaky(world.guest)
    assert amounts(shaky(lambda: guest.sign_up("bob"))) == [100]


def test_sessions_and_passwords(world, shaky):
    ada = world.account()
    shaky(ada.sign_in)
    change = {"current": PASSWORD, "new": "another horse"}
    shaky(lambda: ada.put("/v2/me/password", change)).expect(204)
    shaky(lambda: ada.delete("/v2/sessions/current")).expect(204)
    ada.sign_in(password="another horse")
    shaky(lambda: ada.delete("/v2/me", {"password": "another horse"})).expect(204)


def test_coins_move_once(world, shaky):
    ada = world.account()
    pack = world.pack_of("A jolly camel sips cocoa by a cool pool")
    match = shaky(lambda: ada.start("phrase", pack))
    shaky(lambda: ada.move(match, type="letter", letter="T")).expect(200)
    shaky(lambda: win_phrase(world, ada, match))
    shaky(lambda: wallet.grant(world.ctx, ada.player["id"], 5))
    ada.start("phrase")
    world.clock.advance(60 * SECOND)
    assert shaky(ada.coins) == 175
    assert amounts(ada) == [-20, 5, 100, -10, 100]
    assert len(ada.get("/v2/matches").json["items"]) == 2


def test_joining_leaving_and_resigning(world, shaky):
    ada, bob = world.guest(), world.guest()
    match = ada.start("mastermind", {"players": 3})
    assert len(shaky(lambda: bob.join(match)).json["players"]) == 2
    assert len(shaky(lambda: bob.resign(match)).json["players"]) == 1
    running = duel(ada, bob)
    assert shaky(lambda: bob.resign(running)).json["result"]["winners"] == [0]


def test_the_rules_run_again_on_the_balance_as_it_now_is(world, store):
    ada = world.account()
    match = ada.start("phrase")
    store.faults = [overtaken_by(lambda: wallet.grant(world.ctx, ada.player["id"], -95))]
    assert ada.move(match, type="letter", letter="E").error == (409, "not_enough_coins")
    assert (ada.coins(), ada.read(match)["view"]["tried"]) == (5, [])


def test_endless_conflicts_end_in_503_and_not_in_a_wrong_refusal(world, store):
    ada = world.account()
    match = ada.start("phrase")
    store.faults = [cancelled] * 1000
    reply = ada.move(match, type="letter", letter="E")
    assert (reply.error, reply.headers["Retry-After"]) == ((503, "busy"), "1")
    assert ada.coins() == 100
