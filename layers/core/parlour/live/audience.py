"""Who is listening to the matches and rooms that a request has changed."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar, cast

from parlour.context import Context
from parlour.errors import ignoring
from parlour.live.connections import Connections
from parlour.live.records import WATCHERS
from parlour.live.watchers import Watchers
from parlour.matches import links
from parlour.matches.loading import Seated
from parlour.matches.match import Match, match_key
from parlour.matches.referee import Referee
from parlour.players.player import Player, connections_key, player_key
from parlour.storage import Item, Key, Record

PlayersByMatch = Mapping[str, Collection[str]]
RecordT = TypeVar("RecordT", bound=Record)


@lru_cache(maxsize=1024)
def _parsed(kind: type[Record], item: Item) -> Record:
    """Every move of a match meets the same listeners. The result is shared, so never change it."""
    return kind.of(item)


class Audience:
    """The connections of the players in `told`, and of those who hold a link from `link_makers`.

    It takes one call to the store, or none if the last commit had read the players already. A
    match is read again unless that commit is known to have worked, so only stored data is shown.
    `at_hand` is a match just as it is stored, which need not be read or parsed.
    """

    def __init__(
        self,
        ctx: Context,
        told: PlayersByMatch,
        link_makers: PlayersByMatch,
        at_hand: Referee | None,
    ) -> None:
        self._told, self._link_makers = told, link_makers
        self._referees = {at_hand.match.id: at_hand} if at_hand else {}
        player_ids = {player_id for ids in told.values() for player_id in ids}
        keys = [match_key(id_) for id_ in {**told, **link_makers} if id_ not in self._referees]
        keys += map(player_key, sorted(player_ids.union(*link_makers.values())))
        keys += map(connections_key, sorted(player_ids))
        keys += (WATCHERS.key(match=match_id) for match_id in link_makers)
        self._items = ctx.changes[-1].known if ctx.changes else {}
        if unknown := [key for key in keys if key not in self._items]:
            self._items = self._items | dict(zip(unknown, ctx.store.get(unknown), strict=True))
        self._now = ctx.clock.now()

    def players(self) -> Iterator[tuple[Seated, list[str]]]:
        """Each player's seat in each match, and their connections."""
        for match_id, ids in self._told.items():
            for player_id in ids:
                held = self._read_only(Connections, connections_key(player_id))
                player = held and self._player(player_id)
                if not held or not player or player.deleting:
                    continue
                referee = self._referee(match_id)
                if referee and (seat := referee.match.seat_of(player_id)) is not None:
                    usable = [each.id for each in held.usable(player, self._now)]
                    yield Seated(referee, seat, player), usable

    def watchers(self) -> Iterator[tuple[Referee, list[str]]]:
        """Each watched match, and the connections whose link is still alive."""
        for match_id, ids in self._link_makers.items():
            held = Watchers.live(self._items[WATCHERS.key(match=match_id)], self._now)
            if not held or not (referee := self._referee(match_id)):
                continue
            match, makers = referee.match, filter(None, map(self._player, ids))
            seats = {match.seat_of(maker.id) for maker in makers if links.in_good_standing(maker)}
            seats.discard(None)
            usable = held.usable(self._now)
            if alive := [
                w.id for w in usable if links.seat_behind(match, w.token, "watch") in seats
            ]:
                yield referee, alive

    def _player(self, player_id: str) -> Player | None:
        return self._read_only(Player, player_key(player_id))

    def _read_only(self, kind: type[RecordT], key: Key) -> RecordT | None:
        item = self._items[key]
        return cast(RecordT, _parsed(kind, item)) if item and item.is_live(self._now) else None

    def _referee(self, match_id: str) -> Referee | None:
        if match_id in self._referees:
            return self._referees[match_id]
        with ignoring("game_unavailable"):
            match = Match.live(self._items[match_key(match_id)], self._now)
            return Referee(match) if match else None
        return None


def connections_of(ctx: Context, player_ids: Collection[str]) -> list[str]:
    """The usable connections of all these players, in one call to the store."""
    keys = [key for id_ in sorted(player_ids) for key in (player_key(id_), connections_key(id_))]
    items, now = ctx.store.get(keys), ctx.clock.now()
    found = []
    for player_item, item in zip(items[::2], items[1::2], strict=True):
        if (held := Connections.live(item, now)) and (player := Player.live(player_item, now)):
            found += [] if player.deleting else [each.id for each in held.usable(player, now)]
    return found
