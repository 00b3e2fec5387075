"""A folder, a dump and replays from release 1.0 open whole."""

import json
import shutil
from pathlib import Path

import pytest

from parlour.clock import DAY, MINUTE, Clock, ManualClock
from parlour.games.minesweeper.grid import from_hex
from parlour.http import runtime
from parlour_cli.target import open_target
from tests.support.commands import parlour
from tests.support.world import World

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "shown.json").read_text("utf-8"))
GAMES = list(SHOWN["open"])


@pytest.fixture(params=["folder", "dump"])
def world(request, tmp_path, monkeypatch):
    monkeypatch.setattr(Clock, "now", lambda self: SHOWN["now"])
    folder = tmp_path / "data"
    if request.param == "folder":
        shutil.copytree(HERE / "data", folder)
    else:
        parlour("load", HERE / "dump.jsonl.gz", "--data", folder)
    store = open_target(folder, None).store
    yield World(store, ManualClock(SHOWN["now"]))
    parlour("users", "audit", "--data", folder)
    runtime.use(None)
    store.close()


def player(world, name):
    client = world.client()
    client.token = SHOWN["tokens"][name]
    return client


def holds(now, then):
    """Whether a reply says all that it said then. It may say more."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def verified(client, match):
    replay = client.get(f"/v2/matches/{match['id']}/replay")
    return parlour("verify", "-", "--commitment", match["commitment"], stdin=replay.text)


def winning_moves(world, match):
    stored = world.stored(match)
    if match["game"] == "phrase":
        return [("ada", {"type": "phrase", "phrase": world.phrase(match)})]
    if match["game"] == "mastermind":
        return [("ada", {"type": "code", "code": stored.state["code"]})]
    if match["game"] == "number":
        return [("ada", {"type": "number", "number": stored.state["secret"]})]
    if match["game"] == "cards":
        picks = zip(("bob", "ada") * 4, (26, 1, 25, 2, 24, 3, 23, 4), strict=True)
        return [(name, {"type": "pick", "position": position}) for name, position in picks]
    safe = set(range(81)) - from_hex(stored.state["mines"])
    reveals = [{"type": "reveal", "x": cell % 9, "y": cell // 9} for cell in sorted(safe)]
    return [("ada", {"type": "batch", "moves": reveals})]


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_still_verifies(game):
    seen = SHOWN["finished"][game]["commitment"]
    assert "holds" in parlour("verify", HERE / f"replays/{game}.json", "--commitment", seen)


def test_matches_read_as_they_did(world):
    ada = player(world, "ada")
    for match in (*SHOWN["open"].values(), *SHOWN["finished"].values()):
        assert holds(ada.read(match), match), match["game"]
    for game, match in SHOWN["finished"].items():
        then = json.loads((HERE / f"replays/{game}.json").read_text("utf-8"))
        assert ada.get(f"/v2/matches/{match['id']}/replay").expect(200) == then
    assert len(ada.get("/v2/matches").expect(200)["items"]) == 13


def test_open_matches_are_finished_paid_and_verified(world):
    ada = player(world, "ada")
    for match in SHOWN["open"].values():
        for name, move in winning_moves(world, match):
            player(world, name).move(match, **move).expect(200)
        assert ada.read(match)["result"]["winners"] == [0], match["game"]
        assert "holds" in verified(ada, match)
    assert ada.coins() == SHOWN["coins"] + 100
    assert [row["name"] for row in ada.get("/v2/leaderboards/mastermind").json["items"]] == ["ada"]


def test_an_open_phrase_match_still_times_out_for_its_penalty(world):
    world.clock.advance(MINUTE)
    assert player(world, "ada").coins() == SHOWN["coins"] - 20


def test_a_daily_keeps_its_secret_its_closing_time_and_its_streak(world):
    ada, bob, carl = player(world, "ada"), player(world, "bob"), world.account("carl")
    won, playing = {"id": SHOWN["wonDaily"]}, {"id": SHOWN["openDaily"]}
    secret = ada.read(won)["view"]["number"]
    assert carl.move(carl.start("number", daily=True), type="number", number=secret).json["result"]
    assert {g["game"]: g["streak"] for g in ada.get("/v2/daily").json["games"]}["number"] == 1
    assert ada.get(f"/v2/matches/{won['id']}/replay").error == (409, "match_not_over")
    bob.move(playing, type="number", number=secret % 100 + 1).expect(200)

    world.clock.advance(DAY)

    assert bob.read(playing)["result"]["reason"] == "timeout"
    assert "holds" in verified(bob, bob.read(playing))
    assert "holds" in verified(ada, ada.read(won))


def test_accounts_invitations_packs_and_classic_matches_go_on(world):
    bob, anyone = world.client().sign_in("bob"), world.client()
    assert bob.join(SHOWN).expect(200)["status"] == "playing"
    assert bob.start("phrase", {"pack": "week3"})["view"]["prices"]["T"] == 7
    stats = anyone.post("/API/Stats", {"gameId": SHOWN["classicMastermind"]}).expect(200)
    assert stats["config"]["colors"] == [1, 2, 3]
    board = anyone.post("/v1/explorer", {"x": 0, "y": 0}, headers={"Authorization": "sapper"})
    assert board.expect(200)["gameId"] == SHOWN["classicMinesweeper"]
    pick = {"gameId": SHOWN["classicCards"], "user": "ada", "card": 1}
    assert player(world, "ada").post("/pick_card", pick).json["code"] == 200
