"""One commit: a changed match, with the coins, rows and scores that follow from the change."""

from parlour.clock import DAY
from parlour.context import Context
from parlour.matches import boards, rows, streaks
from parlour.matches.match import Match, Seat, match_key
from parlour.matches.referee import Referee
from parlour.players import wallet
from parlour.players.caller import NICKNAME_LIFE, has_record
from parlour.players.player import OpenMatch, Player, load_player
from parlour.storage import Write

DAILY_REWARD = 10
_LIFE_WITH_NO_ACCOUNT = 30 * DAY


class Draft:
    """A match as it was read. Change it through `referee`, then `commit`.

    The commit is conditional on every revision read, so a stale read can only cause a retry.
    """

    def __init__(self, ctx: Context, match: Match, player: Player | None = None) -> None:
        self.match = match
        self._ctx = ctx
        self._player = player
        self._rows = rows.outlines(match) if match.revision else {}
        self._was_over = match.over
        self._changed: dict[str, Player] = {}
        self._writes: list[Write] = []
        owner = self._owner() if match.setup.staked and not match.over else None
        self.referee = Referee(match, owner.coins if owner else None)

    def include(self, player: Player) -> None:
        """Write this player's record in the same commit."""
        if has_record(player.id):
            self._changed[player.id] = player

    def add(self, *writes: Write) -> None:
        self._writes += writes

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
        self.include(player)

    def settle(self, until: int) -> None:
        """Commit any timeout that is due, so that it stands whatever the request does next."""
        if self.match.overdue(until):
            self.referee.settle(until)
            self.commit()

    def commit(self) -> None:
        match, now = self.match, self._ctx.clock.now()
        if not self._was_over:
            self._update_owner()
        self._prolong_nickname(now)
        kept = any(seat.player and seat.expires is None for _, seat in match.taken())
        match.expires = None if kept else now + _LIFE_WITH_NO_ACCOUNT
        outlines = rows.outlines(match)
        self._ctx.store.commit(
            [
                match.put(match_key(match.id)),
                *(player.write() for player in self._changed.values()),
                *rows.changes(match, self._rows, outlines),
                *self._writes,
            ]
        )
        for record in (match, *self._changed.values()):
            record.revision += 1
        self._rows, self._was_over, self._changed, self._writes = outlines, match.over, {}, []

    def _owner(self) -> Player | None:
        """The player of a solo match, the only kind that has coins, scores or a daily."""
        seat = self.match.seats[0]
        if self._player is None and seat and seat.player:
            self._player = load_player(self._ctx.store, seat.player, self._ctx.clock.now())
        return self._player

    def _update_owner(self) -> None:
        match, rules = self.match, self.referee.rules
        won = bool(match.result and match.result.winners)
        if not (rules.one_open or (won and match.board)) or not (owner := self._owner()):
            return
        for at, coins in self.referee.coins:
            self._pay(owner, coins.amount, coins.reason, at)
        self.referee.coins.clear()
        if rules.one_open:
            self._note_open_match(owner)
        if won and match.day is not None:
            self._pay(owner, DAILY_REWARD, "daily", match.last_at)
            streaks.add_win(owner.daily[match.game], match.day)
        if won and match.board:
            score = rules.score(self.referee.state)
            if writes := boards.record_win(owner, match, match.board, score):
                self.add(*writes)
                self.include(owner)

    def _pay(self, owner: Player, amount: int, reason: str, at: int) -> None:
        self.add(wallet.change(owner, amount, reason, at, self.match.id))
        self.include(owner)

    def _note_open_match(self, owner: Player) -> None:
        match = self.match
        noted = owner.open.get(match.game)
        if match.over:
            owner.open.pop(match.game, None)
        elif noted and noted.deadline == match.deadline:
            return
        else:
            owner.open[match.game] = OpenMatch(id=match.id, deadline=match.deadline)
        self.include(owner)

    def _prolong_nickname(self, now: int) -> None:
        """Renew a nickname when it is written anyway, and otherwise at most once a day."""
        player = self._player
        if player is None or player.kind != "nickname":
            return
        if player.id in self._changed or (player.expires or 0) < now + NICKNAME_LIFE - DAY:
            player.expires = now + NICKNAME_LIFE
            self.include(player)
            if (index := self.match.seat_of(player.id)) is not None:
                self.match.seat(index).expires = player.expires
