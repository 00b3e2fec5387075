"""One commit: a changed match, together with all that follows from the change."""

from parlour.clock import DAY
from parlour.context import Changed, Context
from parlour.errors import Refused
from parlour.matches.change import Change, Players
from parlour.matches.faults import GameFault
from parlour.matches.match import Match, Seat, match_key
from parlour.matches.referee import Referee
from parlour.matches.seat_names import name_in, name_seat
from parlour.players.player import Player
from parlour.storage import Item, Key, Write

_LEAST_LIFE = 30 * DAY


class Transaction:
    """A match as it was read. Change it through `referee`, then `commit`.

    The commit fails if a record that it writes has changed since it was read, so a stale read can
    only cause a retry. `include` adds a player to those records.
    """

    def __init__(self, ctx: Context, match: Match, player: Player | None = None) -> None:
        self.match = match
        self._ctx = ctx
        self._as_read = match.snapshot() if match.revision else None
        self._players = Players(ctx)
        self._writes: list[Write] = []
        self._written: dict[Key, Item] = {}
        self._referee: Referee | None = None
        try:
            self._referee = Referee(match, now=ctx.clock.now())
        except Refused as refusal:
            if refusal.code != "game_unavailable":
                raise
            self._unavailable = refusal
        if player:
            self._players.add(player)
        if match.setup.staked and not match.over:
            self._players.read(match.seats)
        for index, _ in match.taken():
            self._stake(index)

    @property
    def referee(self) -> Referee:
        if self._referee is None:
            raise self._unavailable
        return self._referee

    def include(self, player: Player) -> None:
        """Write this player's record in the same commit."""
        self._players.save(player)

    def add(self, *writes: Write) -> None:
        self._writes += writes

    def relabel(self, other: Match) -> None:
        """Write another match too. Only a label has changed, so it has no consequences."""
        other.version += 1
        self.add(other.put(match_key(other.id)))
        self._note_for_push(other, {}, was_over=other.over)

    def seat(self, index: int, player: Player, *, listed: bool = True) -> None:
        """Give a player a seat. Writing their record makes a deletion under way notice it."""
        player.last_seated = max(self._ctx.clock.now(), player.last_seated + 1)
        self.match.seats[index] = Seat(
            player=player.id,
            kind=player.kind,
            name=player.name,
            order=player.last_seated,
            listed=listed,
            expires=player.expires,
        )
        name_seat(self.match, index, name_in(self.match, player))
        self.include(player)
        self._stake(index)

    def settle(self, until: int) -> None:
        """Commit any timeout that is due, so that it stands whatever the request does next."""
        broken = self._referee is None and isinstance(self._unavailable, GameFault)
        if broken and not self.match.over:  # Its game cannot read it, so nobody could finish it.
            self.match.abandon(until, failed=True)
            self._write()
        elif self._follow_room(until) or self.match.unsettled(until):
            self.referee.settle(until)
            self._write()  # The worker pushes it, and every client reads at the deadline.

    def commit(self) -> None:
        before = self._before()
        known: dict[Key, Item | None] = {}
        if before is None or before.version != self.match.version:
            # Noted before the write, because a commit that raises may still have succeeded.
            self._note_for_push(self.match, known, was_over=bool(before and before.over))
        self._write()
        known |= self._players.fetched | self._written

    def _before(self) -> Match | None:
        """The match as it is stored. Few requests write twice, so a write keeps no snapshot."""
        written = self._written and self._written[match_key(self.match.id)]
        return Match.of(written) if written else self._as_read

    def _follow_room(self, until: int) -> bool:
        follow, referee = self._ctx.follow_room, self._referee
        return bool(
            self.match.in_round and follow and referee and follow(self._ctx, referee, until)
        )

    def _note_for_push(
        self, match: Match, known: dict[Key, Item | None], *, was_over: bool
    ) -> None:
        if self._ctx.changes is None:
            return
        self._ctx.changes.append(
            Changed(match.id, match.listeners(), was_over, known, match.link_makers())
        )

    def _write(self) -> None:
        match, now = self.match, self._ctx.clock.now()
        change = Change(self._before(), match, self._players, now, self._referee, self._ctx)
        following = self._ctx.consequences(change)
        ends = [seat.expires for _, seat in match.taken() if seat.player]
        match.expires = None if None in ends else max([now + _LEAST_LIFE, *filter(None, ends)])
        players = list(self._players.changed.values())
        records = [match.put(match_key(match.id)), *(player.write() for player in players)]
        self._ctx.store.commit([*records, *following, *self._writes])
        self._written |= {put.key: put.item() for put in records}
        for record in (match, *players):
            record.revision += 1
        self._writes, self._players.changed = [], {}
        if self._referee:
            self._referee.payments.clear()

    def _stake(self, index: int) -> None:
        """Tell the referee a seat's balance, if the match can still move it."""
        if self._referee and self.match.setup.staked and not self.match.over:
            player = self._players.at(self.match.seats[index])
            if player and player.is_account:
                self._referee.balances[index] = player.coins
