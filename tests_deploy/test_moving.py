"""From a laptop's folder to a stack's tables, and back."""

import pytest

from parlour.clock import Clock
from parlour.http import runtime
from parlour.storage import Table
from parlour.storage.sqlite import SqliteStore
from tests.support.client import PASSWORD
from tests.support.dynamo import create_tables
from tests.support.world import World
from tests_deploy.commands import parlour
from tests_deploy.gateway import tables_of
from tests_deploy.ministack import client

LONG_PASSWORD = "è" * 37


def world_in(folder):
    return World(SqliteStore(folder / "parlour.sqlite3"), Clock())


def all_that_players_see(world):
    seen = []
    for name, password in (("ada", PASSWORD), ("bob", LONG_PASSWORD)):
        player = world.client().sign_in(name, password)
        matches = player.get("/v2/matches").expect(200)["items"]
        seen += [player.player, player.get("/v2/me/ledger").expect(200)]
        seen += [player.read(match) | {"serverTime": None} for match in matches]
    return [*seen, world.client().get("/v2/leaderboards/phrase").expect(200)]


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """A played-in folder with its dump beside it."""
    folder = tmp_path_factory.mktemp("laptop") / "data"
    parlour("seed", "--data", folder)
    world = world_in(folder)
    world.configure(phrase_seconds=3600)
    ada, bob = world.account("ada", coins=42), world.account("bob", password=LONG_PASSWORD)
    won = bob.start("phrase")
    bob.move(won, type="phrase", phrase=world.phrase(won)).expect(200)
    ada.move(ada.start("phrase"), type="letter", letter="E").expect(200)
    bob.join(ada.start("cards", {"turnSeconds": 3600})).expect(200)
    parlour("dump", folder.parent / "dump", "--data", folder)
    yield folder
    runtime.use(None)


def test_accounts_passwords_balances_and_open_matches_go_there_and_back(laptop, tmp_path):
    before = all_that_players_see(world_in(laptop))
    assert [each.get("status") for each in before].count("playing") == 3
    create_tables(client("dynamodb"), "moved")
    parlour("load", laptop.parent / "dump", "--stack", "moved")
    stack = World(tables_of("moved"), Clock(), seed=1)
    assert all_that_players_see(stack) == before
    sample = {"username": "test", "password": "test"}
    assert stack.client().post("/v2/sessions", sample).status == 401

    parlour("dump", tmp_path / "dump", "--stack", "moved")
    parlour("load", tmp_path / "dump", "--data", tmp_path / "data")
    back = world_in(tmp_path / "data")
    assert all_that_players_see(back) == before
    ada = back.client().sign_in("ada")
    [open_match] = ada.get("/v2/matches?game=phrase").json["items"]
    coins = ada.coins()
    ada.move(open_match, type="phrase", phrase=back.phrase(open_match)).expect(200)
    assert ada.coins() == coins + 100


def test_a_dump_that_was_cut_off_is_refused_before_anything_is_written(laptop, tmp_path):
    create_tables(client("dynamodb"), "untouched")
    whole = (laptop.parent / "dump").read_bytes()
    for end in (len(whole) // 2, whole.rindex(b"\n", 0, -1) + 1):
        (tmp_path / "cut").write_bytes(whole[:end])
        refusal = parlour("load", tmp_path / "cut", "--stack", "untouched", ok=False).stderr
        assert "cut off" in " ".join(refusal.split())
    assert [item for table in Table for item in tables_of("untouched").scan(table)] == []
