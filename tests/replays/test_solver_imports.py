"""A solver is loaded by the first request that needs it, and by none before."""

import json
import subprocess
import sys
from pathlib import Path

_STORY = """
import json, re, sys
from parlour.games import registry
from parlour.packs.seeding import seed_packs
from parlour.storage.sqlite import SqliteStore
from parlour_routes.table import FUNCTIONS
from tests.support.world import World

loaded = {}

def note(step):
    solver = r"parlour\\.games\\.(\\w+\\.(bot|search|space|solver|generator|proof|review))"
    found = {match[1] for name in sys.modules if (match := re.fullmatch(solver, name))}
    loaded[step] = sorted(found.difference(*loaded.values()))

store = SqliteStore(":memory:")
seed_packs(store)
ada = World(store).account()
for function in FUNCTIONS:
    function.handler()
matches = {game: ada.start(game) for game in registry.BUNDLED}
ada.move(matches["mastermind"], type="code", code="RGBYRG").expect(200)
ada.move(matches["minesweeper"], type="reveal", x=0, y=0).expect(200)
for match in matches.values():
    ada.resign(match).expect(200)
    ada.get(f"/v2/matches/{match['id']}/replay").expect(200)
ada.get(f"/v2/matches/{matches['number']['id']}/review").expect(200)
fair = ada.start("minesweeper", {"noGuess": True})
for path in ("/v2/games", "/v2/daily", "/v2/matches"):
    ada.get(path).expect(200)
note("plain play")
ada.move(ada.start("cards", {"shuffled": False}, bots=1), type="pick", position=1).expect(200)
note("a card bot")
ada.move(fair, type="reveal", x=0, y=0).expect(200)
note("a no-guess board")
ada.get(f"/v2/matches/{matches['mastermind']['id']}/review").expect(200)
note("a review")
print(json.dumps(loaded))
"""


def test_only_requests_that_need_a_solver_import_one():
    root = Path(__file__).parents[2]
    story = subprocess.run([sys.executable, "-c", _STORY], cwd=root, capture_output=True, text=True)
    assert story.returncode == 0, story.stderr
    assert json.loads(story.stdout) == {
        "plain play": [],
        "a card bot": ["cards.bot"],
        "a no-guess board": ["minesweeper.generator", "minesweeper.solver"],
        "a review": ["mastermind.review", "mastermind.space"],
    }
