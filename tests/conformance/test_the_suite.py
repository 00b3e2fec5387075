"""The suite covers every game, can fail, and is described truly."""

import re
from pathlib import Path

import pytest

from parlour.games import registry
from parlour.games.number import Number
from tests.conformance.specimen import specimen_of
from tests.conformance.suite import Conformance

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("game", registry.names())
def test_every_registered_game_goes_through_it(game):
    assert Path(__file__).with_name(f"test_{game}.py").exists(), "See docs/adding-a-game.md."
    assert isinstance(specimen_of(game), Conformance)


@pytest.mark.parametrize(
    "check",
    [
        Conformance.test_matches_that_differ_only_in_their_secrets_look_the_same,
        Conformance.test_no_reply_holds_a_secret_until_the_match_is_over,
    ],
)
def test_it_catches_a_view_that_tells_the_secret(world, monkeypatch, check):
    view = Number.view
    monkeypatch.setattr(Number, "view", lambda self, state, seat, _: view(self, state, seat, True))
    with pytest.raises(AssertionError):
        check(specimen_of("number"), world)


def test_the_guide_quotes_the_worked_example_as_it_is():
    game = (ROOT / "docs/examples/tictactoe.py").read_text("utf-8")
    test = (ROOT / "tests/conformance/test_tictactoe.py").read_text("utf-8")
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    module, _registry_line, specimen = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert module == game
    assert specimen in test
    assert len(game.splitlines()) < 100
