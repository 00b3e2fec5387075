"""Copying a stack's tables while people play.

The tables are scanned one after another, so a move can be in one copy and not in the next. Every
change to coins, scores or a list of matches also writes the player's record. So a player whose
record is the same before and after the scans was copied whole, and the others are read again.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice

from parlour.clock import date_of
from parlour.lobby.records import DAILY_SECRETS, INVITATION, JOIN_CODE
from parlour.matches.match import Match, match_key
from parlour.matches.records import DONE_SUMMARY, MATCH, OPEN_SUMMARY, UNLISTED_SUMMARY
from parlour.matches.summaries import Summary
from parlour.packs.records import OWN_PACK, OWN_PACK_SUMMARY
from parlour.players import guest_index
from parlour.players.caller import has_record
from parlour.players.player import Player, player_key
from parlour.players.records import BACKLOG_ENTRY, GUEST_NAME, LEDGER_ROW, PLAYER
from parlour.records import RECORD_TYPES, owner_of, type_of
from parlour.rooms.records import MEMBER, ROOM, ROOM_CODE, ROOM_LIST_ENTRY
from parlour.rooms.room import Room
from parlour.standings.records import PUZZLE_DAY, row_key
from parlour.storage import BulkStore, Item, Key, Table
from parlour.storage.store import read_all
from parlour_cli.console import Failure, counted, progress
from parlour_cli.dumps.saving import TABLES

_MOST_ROUNDS = 20
_BATCH = 1000
_SUMMARIES = (OPEN_SUMMARY, DONE_SUMMARY, UNLISTED_SUMMARY)
# The partitions that hold one player's lists.
_LISTS = sorted(
    {
        each.template.partition
        for each in RECORD_TYPES
        if each.table == Table.SEATS and "{player}" in each.template.partition
    }
)


class StackCopy:
    def __init__(self, stack: BulkStore, copy: BulkStore) -> None:
        self._stack, self._copy = stack, copy
        self._owned: dict[str, set[Key]] = defaultdict(set)
        """By player, the keys of what they have or had outside their own partitions."""
        self._behind: set[str] = set()
        self._rooms: set[str] = set()

    def make(self) -> None:
        self._scan()
        self._behind = self._changed_players()
        for _ in range(_MOST_ROUNDS):
            with progress("Reading again who played", len(self._behind)) as advance:
                for player_id in sorted(self._behind):
                    self._read_player(player_id)
                    advance(1)
            while self._rooms:
                self._read_room(self._rooms.pop())
            if not self._behind:
                return
        raise Failure(
            f"{counted(len(self._behind), 'player')} changed too fast to be read whole. "
            "No file was written or replaced. Dump again."
        )

    def _scan(self) -> None:
        for table in TABLES:
            items = self._stack.scan(table)
            with progress(f"Reading {table}", None) as advance:
                while batch := list(islice(items, _BATCH)):
                    self._copy.put_many(batch)
                    advance(len(batch))
        guests = (item for item in self._copy.scan(GUEST_NAME.table) if GUEST_NAME.fits(item.key))
        for item in chain(self._copy.scan(Table.MATCHES), self._copy.scan(Table.SCORES), guests):
            if owner := owner_of(item):
                self._owned[owner].add(item.key)

    def _changed_players(self) -> set[str]:
        players = (item for item in self._stack.scan(PLAYER.table) if PLAYER.fits(item.key))
        return {Player.of(item).id for item in players if self._copy.get([item.key]) != [item]}

    def _read_player(self, player_id: str) -> None:
        """The player stays behind if their record changes during this, too."""
        [copied] = self._copy.get([player_key(player_id)])
        [record] = self._refresh([player_key(player_id)])
        player = Player.of(record) if record else None
        # A new name changes the player's matches, but not their summaries.
        renamed = _naming(copied) != _naming(record)
        owned = self._owned[player_id]
        owned.add(BACKLOG_ENTRY.key(player=player_id))
        if player and not player.deleting:
            owned.update(row_key(*place) for place in player.best.items())
            if player.kind == "guest":
                owned.add(guest_index.entry(player).key)
        else:  # Their lists may have gone before the scan reached them.
            owned.update(i.key for i in self._copy.scan(Table.MATCHES) if player_id in i.body)
        matches: set[Key] = set()
        for partition in _LISTS:
            before, now = self._refresh_partition(Table.SEATS, partition.format(player=player_id))
            for row in before | now:
                owned.update(_owned_through(row))
                if type_of(row.key) in _SUMMARIES:
                    key = match_key(Summary.of(row).match_id)
                    if renamed or row not in before or row not in now or not self._is_over(key):
                        matches.add(key)
        self._refresh_linked([*matches, *owned])
        if self._stack.get([player_key(player_id)]) == [record]:
            self._behind.discard(player_id)
            # A ledger's rows never change, so they can be read at leisure.
            _, rows = self._refresh_partition(Table.LEDGER, player_id)
            last = LEDGER_ROW.key(player=player_id, row=player.ledger_rows if player else 0)
            self._copy.delete_many(row.key for row in rows if row.key > last)

    def _is_over(self, key: Key) -> bool:
        [item] = self._copy.get([key])
        return item is not None and Match.of(item).over

    def _refresh_linked(self, keys: list[Key]) -> None:
        """A match that has begun or ended since it was copied has changed its other players too."""
        rooms = (ROOM.parts_of(key) or MEMBER.parts_of(key) for key in keys)
        self._rooms.update(parts["room"] for parts in rooms if parts)
        for before, now in zip(self._copy.get(keys), self._refresh(keys), strict=True):
            if now and type_of(now.key) is MATCH:
                match = Match.of(now)
                if before is None:
                    self._refresh(_made_with(match))
                if before is None or _stage(Match.of(before)) != _stage(match):
                    self._behind.update(filter(has_record, _stage(match)[1]))

    def _read_room(self, room_id: str) -> None:
        """A member's own row is read with that member, so only those who came or went are taken."""
        partition = ROOM.partition_for(room=room_id)
        copied = {item.key: item for item in read_all(self._copy, ROOM.table, partition)}
        _, now = self._refresh_partition(ROOM.table, partition)
        for item in now:
            if type_of(item.key) is ROOM:
                self._refresh([ROOM_CODE.key(code=Room.of(item).code)])
            elif type_of(item.key) is MEMBER and item.key in copied:
                self._copy.put_many([copied[item.key]])
            elif type_of(item.key) is MEMBER and (member := owner_of(item)):
                self._behind.add(member)

    def _refresh(self, keys: list[Key]) -> list[Item | None]:
        items = self._stack.get(keys)
        self._replace(keys, filter(None, items))
        return items

    def _refresh_partition(self, table: Table, partition: str) -> tuple[set[Item], set[Item]]:
        """Gives the items as they were in the copy, and as they are."""
        before, now = (set(read_all(each, table, partition)) for each in (self._copy, self._stack))
        self._replace((item.key for item in before - now), now - before)
        return before, now

    def _replace(self, old: Iterable[Key], new: Iterable[Item]) -> None:
        self._copy.delete_many(old)
        self._copy.put_many(new)


def _naming(item: Item | None) -> object:
    return item and Player.of(item).model_dump(include={"name", "banned", "backlog"})


def _owned_through(row: Item) -> list[Key]:
    """The player's own item in another table that this row of one of their lists leads to."""
    if parts := ROOM_LIST_ENTRY.parts_of(row.key):
        return [MEMBER.key(**parts)]
    if parts := OWN_PACK_SUMMARY.parts_of(row.key):
        return [OWN_PACK.key(**parts)]
    if type_of(row.key) in _SUMMARIES and (place := Summary.of(row).daily_score):
        return [row_key(*place)]
    return []


def _made_with(match: Match) -> list[Key]:
    keys = []
    if code := JOIN_CODE.of(match):
        keys.append(INVITATION.key(code=code))
    if day := PUZZLE_DAY.of(match):
        keys.append(DAILY_SECRETS.key(date=date_of(day), game=match.game))
    return keys


def _stage(match: Match) -> tuple[str, list[str]]:
    return match.status, [seat.player for _, seat in match.taken() if seat.player]
