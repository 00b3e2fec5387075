"""A match is played, shown, reviewed and verified by the rules that it began under."""

import pytest

from parlour.clock import DAY, MINUTE
from parlour.games import registry
from parlour.games.game import Result, Step
from parlour.games.number import Number, NumberGuess, NumberView
from parlour.games.setup import BaseSetup, Draw, Setup
from parlour.replays.verifying import Broken, verify
from tests.support.client import PASSWORD
from tests.support.commands import parlour, world_in
from tests.support.operators import act, operator
from tests.support.plays import of_each, replay, win_number, win_phrase
from tests.support.toy_games import Count, Toy, Vigil, Wager, registered, say, variant


class SuddenDeath(Number):
    """Version 2 draws another secret, and allows one guess."""

    rules_version = 2
    review_type = None

    def stream(self, label):
        return super().stream(f"{label} 2")

    def play(self, state, seat, move, moment):
        step = super().play(state, seat, move, moment)
        return Step(step.state, step.result or Result(reason="missed", winners=[]))


def miss(world, client, match):
    return client.move(match, type="number", number=world.stored(match).state["secret"] % 100 + 1)


def test_version_2_arrives_while_a_version_1_match_is_open(world):
    ada = world.account()
    old = ada.start("number")
    with registered(SuddenDeath):
        new = ada.start("number")
        assert miss(world, ada, old).json["result"] is None
        assert miss(world, ada, new).json["result"]["reason"] == "missed"
        win_number(world, ada, match=old)
        reviews = [ada.get(f"/v2/matches/{match['id']}/review").status for match in (old, new)]
        assert reviews == [200, 404]
        for version, match in ((1, old), (2, new)):
            assert verify(replay(ada, match), match["commitment"]).rules.rules_version == version
        with pytest.raises(Broken, match="does not fit the commitment"):
            verify(replay(ada, old) | {"rulesVersion": 2})


def test_a_day_keeps_the_rules_of_its_first_match(world):
    ada, bob = world.account("ada"), world.account("bob")
    first = ada.start("number", daily=True)
    with registered(SuddenDeath):
        assert bob.start("number", daily=True)["commitment"] == first["commitment"]
        world.clock.advance(DAY)
        assert world.stored(bob.start("number", daily=True)).rules_version == 2


def test_a_version_brings_those_that_it_inherits_from():
    second = variant(Toy, rules_version=2)
    third = variant(second, rules_version=3)
    with registered(third):
        assert registry.versions("toy") == {1: Toy, 2: second, 3: third}
        assert registry.find("toy") is third
        registry.unregister("toy")


def test_an_optional_field_of_a_set_up_changes_no_old_commitment(world):
    class LongerDraw(Draw):
        author: str | None = None

    class LongerSetup(Setup):
        draw: LongerDraw | None = None
        mood: str = "calm"

    class Drawing(Toy):
        pack = classmethod(lambda cls, config: "demo")

    ada = world.account()
    with registered(Drawing):
        finished, playing = say(ada, ada.start("toy"), "win").json, ada.start("toy")
        saved = replay(ada, finished)
    with registered(variant(Drawing, setup_type=LongerSetup)):
        say(ada, playing, "win").expect(200)
        assert replay(ada, finished) == saved
        verify(saved, finished["commitment"])
        verify(replay(ada, playing), playing["commitment"])


def test_an_optional_field_of_a_view_leaves_old_replays_whole(world, monkeypatch):
    class TimedGuess(NumberGuess):
        place: int = 0

    class LongerView(NumberView):
        guesses: list[TimedGuess]
        left: int = 0

    def longer(self, state, seat, over, view=Number.view):
        shown = view(self, state, seat, over).model_dump()
        return LongerView(
            **shown | {"guesses": [g | {"place": 9} for g in shown["guesses"]]}, left=5
        )

    ada = world.guest()
    saved = replay(ada, win_number(world, ada, misses=1))
    monkeypatch.setattr(Number, "view", longer)
    verify(saved)
    [view] = saved["views"]
    for edited in (view | {"left": 4}, {name: view[name] for name in ("guesses", "range")}):
        with pytest.raises(Broken, match="final views"):
            verify(saved | {"views": [edited]})


def test_a_game_owns_its_set_up(world):
    class Handicap(BaseSetup):
        head_start: int
        draw: str

    class Handicapped(Toy):
        setup_type = Handicap

        @classmethod
        def set_up(cls, config, dealer):
            return Handicap(head_start=len(dealer.draw("demo").phrase), draw="no")

        def start(self, at):
            return Count(moves=self.setup.head_start)

    guest = world.guest()
    with registered(Handicapped):
        match = guest.start("toy")
        saved = replay(guest, say(guest, match, "win").json)
        verify(saved, match["commitment"])
    moves = match["view"]["moves"]
    assert saved["setup"] == {"staked": False, "daily": False, "headStart": moves, "draw": "no"}


class TestAGameThatIsNoLongerInstalled:
    @pytest.fixture
    def world(self, tmp_path):
        return world_in(tmp_path / "data")

    @pytest.fixture
    def left(self, world):
        ada, bob, guest = world.account("ada"), world.account("bob"), world.guest()
        with registered(Toy, Wager, Vigil):
            matches = [bob.join(ada.start("wager")).json, ada.start("vigil", daily=True)]
            matches.append(say(ada, ada.start("toy"), "win").json)
            guest.start("toy")
        world.clock.advance(MINUTE)
        return ada, bob, guest, matches

    def test_its_matches_say_so(self, left):
        ada, _, _, matches = left
        for match in matches:
            pages = (f"/v2/matches/{match['id']}{page}" for page in ("", "/replay", "/review"))
            for reply in (*map(ada.get, pages), ada.resign(match), say(ada, match, "win")):
                assert reply.error == (409, "game_unavailable")
                assert f"version 1 of the game {match['game']}" in reply.json["detail"]

    def test_all_else_goes_on(self, world, left, tmp_path):
        ada, _, guest, _ = left
        assert len(ada.get("/v2/matches").expect(200)["items"]) == 3
        assert len(ada.get("/v2/matches?game=toy").expect(200)["items"]) == 1
        ada.get("/v2/daily").expect(200)
        assert win_phrase(world, ada, ada.start("phrase"))["coins"] == 200
        assert len(guest.sign_up("grace").get("/v2/matches").json["items"]) == 1
        parlour("dump", tmp_path / "dump", "--data", tmp_path / "data")
        parlour("load", tmp_path / "dump", "--data", tmp_path / "copy")
        ada.delete("/v2/me", {"password": PASSWORD}).expect(204)
        assert ada.player["id"] not in str(world.items("matches", "seats", "ledger"))

    def test_they_go_on_when_it_is_back(self, left):
        ada, bob, _, [wager, *_] = left
        ada.delete("/v2/me", {"password": PASSWORD}).expect(204)
        with registered(Wager):
            assert bob.read(wager)["result"] == {"reason": "timeout", "winners": [1]}
            verify(replay(bob, wager))

    @pytest.mark.parametrize("action", ["ban", "delete"])
    def test_a_removed_player_is_blanked_at_once_and_resigned_when_it_is_back(self, world, action):
        ada, bob, cy = (world.account(name) for name in ("ada", "bob", "cyd"))
        untimed = variant(Wager, timer=Toy.timer)
        trio = variant(Toy, seats=classmethod(lambda cls, config: 3))
        with registered(untimed, trio):
            playing = bob.join(ada.start("wager")).json
            waiting, hosted = ada.join(cy.start("toy")).json, bob.join(ada.start("toy")).json
        act(operator(world), ada, action).expect(200)
        listed = bob.get("/v2/matches").json["items"] + cy.get("/v2/matches").json["items"]
        assert [of_each(match, "name") for match in listed] == [["", "bob"], ["", "bob"], ["cyd"]]
        with registered(untimed, trio):
            resigned = {"reason": "resigned", "winners": [1]}
            assert bob.get("/v2/matches?game=wager").json["items"][0]["result"] == resigned
            assert bob.read(playing)["coins"] == 150
            verify(replay(bob, playing))
            assert bob.read(hosted)["result"]["reason"] == "abandoned"
            assert bob.join(waiting).json["status"] == "waiting"

    def test_a_match_of_a_dropped_version_bars_no_other(self, left):
        _, bob, _, _ = left
        second = variant(Wager, rules_version=2)
        with registered(second):
            registry.unregister("wager", 1)
            assert bob.start("wager")["status"] == "waiting"
