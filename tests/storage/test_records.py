"""The declarations of records are complete and true. The simulation checks every write too."""

from importlib import import_module
from pathlib import Path

import pytest

from parlour import player_data, records
from parlour.accounts.deleting import erase
from parlour.accounts.external import sign_in_with
from parlour.context import Identity
from parlour.live import connections
from parlour.live.records import CONNECTION
from parlour.matches.records import DONE_SUMMARY
from parlour.packs.records import GENERATION_MARKER, PACK_HEADER
from parlour.players import backlog
from parlour.players.caller import Caller
from parlour.players.player import Player, stored_player
from parlour.players.records import COUNTER, PLAYER
from parlour.records import RECORD_TYPES, owner_of, type_of
from parlour.rooms.records import MEMBER, ROOM
from parlour.standings.records import BEST_SCORE, DAILY_SCORE, RATING
from parlour.storage import Item, Key, Table
from tests.released.frozen import opened


@pytest.fixture
def world(tmp_path):
    """A store that every feature has written to."""
    with opened("941d425", "folder", tmp_path / "data") as world:
        ada = next(player for player in players(world) if player.name == "ada")
        connections.connect(world.ctx, Caller(ada.id, ada.sessions[-1].id), "socket")
        behind = backlog.fall_behind(world.ctx, ada := stored_player(world.store, ada.id))
        world.store.commit([ada.write(), behind])
        world.guest()
        outsider = Identity("https://id.example.com", "7", world.ctx.clock.now())
        sign_in_with(world.ctx, outsider, None, "127.0.0.1")
        yield world


def players(world):
    return [Player.of(item) for item in world.items(PLAYER.table) if PLAYER.fits(item.key)]


def modules_named(name):
    files = Path(records.__file__).parent.glob(f"*/{name}.py")
    return [import_module(f"parlour.{file.parent.name}.{name}") for file in files]


def test_every_features_declarations_are_in_the_two_lists():
    declared = {each for m in modules_named("records") for each in records.declared_in(m)}
    assert declared <= set(RECORD_TYPES)
    assert {m.PLAYER_DATA for m in modules_named("player_data")} == set(player_data.FEATURES)


def test_every_stored_item_has_a_type_that_says_truly_whether_it_expires(world):
    for item in world.items(*Table):
        assert type_of(item.key), item.key
        assert type_of(item.key).expiry or item.expires is None, item.key


def test_deleting_a_player_leaves_no_record_that_they_own(world):
    owned = {type_of(item.key) for item in world.items(*Table) if owner_of(item)}
    assert owned == {each for each in RECORD_TYPES if each.owner}
    for player in players(world):
        erase(world.ctx, player.id)
        assert [item.key for item in world.items(*Table) if owner_of(item) == player.id] == []


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (Key(Table.SEATS, "~rooms#7", "done#00000000000001"), DONE_SUMMARY),
        (Key(Table.MATCHES, "room#7"), ROOM),
        (Key(Table.MATCHES, "room#7", "member#8"), MEMBER),
        (Key(Table.SCORES, "number", "-0000000000001-00000000000002-3"), BEST_SCORE),
        (Key(Table.SCORES, "number#2027-01-04", "00000000000001-00000000000002-3"), DAILY_SCORE),
        (Key(Table.SCORES, "cards#rating", "00000000000001-00000000000002-3"), RATING),
        (Key(Table.PHRASES, "packs", "generations"), PACK_HEADER),
        (Key(Table.PHRASES, "generations", "packs#1"), GENERATION_MARKER),
        (Key(Table.THROTTLES, "connection#1"), CONNECTION),
        (Key(Table.THROTTLES, "guests#1"), COUNTER),
        (Key(Table.MATCHES, "room#7", "chat#1"), None),
    ],
)
def test_keys_that_look_alike_are_told_apart(key, expected):
    assert type_of(key) == expected


@pytest.mark.parametrize("table", [Table.USERS, Table.MATCHES])
def test_a_dump_carries_a_record_that_only_a_newer_parlour_declares(world, tmp_path, table):
    world.store.put_many([Item(Key(table, "badge#1"), '{"format":1}')])
    world.command("dump", tmp_path / "dump.jsonl")
    assert '"pk":"badge#1"' in (tmp_path / "dump.jsonl").read_text()
