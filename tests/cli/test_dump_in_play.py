"""Dumping a stack, whose tables are read one after another, while people play."""

from pathlib import Path

import pytest

from parlour.catching_up import PAGE
from parlour.clock import Clock, ManualClock
from parlour.packs.seeding import seed_packs
from parlour.players import wallet
from parlour.storage import Table
from parlour.storage.sqlite import SqliteStore
from parlour_cli.dumps.saving import TABLES, items_of
from parlour_cli.stack import Stack
from tests.support.commands import failure, parlour, world_in
from tests.support.history import finished_duels
from tests.support.rooms import Classroom
from tests.support.worker import Worker
from tests.support.world import World


class Watched(SqliteStore):
    """Stands in for a stack's tables. `meanwhile` runs before each scan and each query."""

    def meanwhile(self, call):
        pass

    def scan(self, table):
        self.meanwhile(table)
        return super().scan(table)

    def query(self, table, partition, **more):
        self.meanwhile("query")
        return super().query(table, partition, **more)


@pytest.fixture
def stack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = Watched(":memory:")
    seed_packs(store)
    monkeypatch.setattr(Stack, "open", lambda _: store)
    return World(store, ManualClock(Clock().now()))


def during(stack, *steps):
    """Each step is a call to the store, and what happens just before it."""
    waiting = list(steps)

    def meanwhile(call):
        if waiting and waiting[0][0] == call:
            stack.store.meanwhile = lambda _: None
            waiting.pop(0)[1]()
            stack.store.meanwhile = meanwhile

    stack.store.meanwhile = meanwhile
    parlour("dump", "backup", "--stack", "games")
    assert not waiting
    parlour("load", "backup", "--data", "copy")
    return world_in(Path("copy"))


def held(world):
    return {item.key: item for item in items_of(world.store, world.clock.now())}


def win(stack, player, match=None):
    match = match or player.start("phrase")
    player.move(match, type="phrase", phrase=stack.phrase(match)).expect(200)


@pytest.mark.parametrize("table", TABLES[1:])
def test_whatever_happens_between_two_tables_is_in_the_dump_whole(stack, table):
    ada, bob, leaver = (stack.account(name) for name in ("ada", "bob", "leaver"))
    win(stack, leaver)
    staked, duel = ada.start("phrase"), ada.start("cards")
    bob.join(duel).expect(200)
    room = Classroom(stack, seconds=600)
    early = room.pupil("Ann")
    room.start(1).expect(200)
    room.join(leaver, "Leaver").expect(200)

    def play():
        ada.move(staked, type="letter", letter="T").expect(200)
        win(stack, ada, staked)
        win(stack, ada)
        win(stack, bob, bob.start("phrase", daily=True))
        bob.resign(duel).expect(200)
        stack.account("newcomer").start("mastermind", {"players": 2})
        leaver.delete("/v2/me", {"password": "correct horse"}).expect(204)
        room.solve(room.pupil("Late"))
        room.solve(early)
        Classroom(stack, bob)
        room.host.delete(f"/v2/packs/{room.pack}").expect(204)

    assert held(during(stack, (table, play))) == held(stack)


def test_a_match_that_ends_while_one_player_is_read_again_brings_in_the_other(stack):
    ada, bob = stack.account("ada"), stack.account("bob")
    duel = ada.start("cards")
    bob.join(duel).expect(200)
    steps = (Table.LEDGER, lambda: win(stack, ada)), ("query", lambda: bob.resign(duel))
    assert held(during(stack, *steps)) == held(stack)


@pytest.mark.parametrize("table", [Table.SEATS, Table.LEDGER])
def test_a_rename_between_two_tables_reaches_every_match_in_the_dump(stack, table):
    Worker(stack, webhooks=False)
    rascal = stack.guest(name="Rascal")
    matches = finished_duels(stack, rascal, stack.guest(), PAGE + 1)
    copy = during(stack, (table, lambda: rascal.request("PATCH", "/v2/me", {"name": "Polite"})))
    assert {copy.stored(match).seat(0).name for match in matches} == {"Polite"}


def test_a_player_who_never_holds_still_fails_the_dump_and_the_older_file_stays(stack):
    ada = stack.account()
    parlour("dump", "backup", "--stack", "games")
    older = Path("backup").read_bytes()
    stack.store.meanwhile = lambda _: wallet.grant(stack.ctx, ada.player["id"], 1)
    assert "1 player changed too fast" in failure("dump", "backup", "--stack", "games")
    assert Path("backup").read_bytes() == older
