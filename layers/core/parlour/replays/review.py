"""A game's analysis of a finished match, and the history that it is given to work from."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pydantic_core import to_json

from parlour.errors import Coded, Refused
from parlour.games.game import AnyGame, Moment, Played
from parlour.matches import log
from parlour.matches.loading import Seated
from parlour.matches.match import Match
from parlour.model import Model


def review(seated: Seated) -> Model:
    rules = seated.referee.rules
    if rules.review_type is None:
        raise Refused("not_found", f"There is no review for {rules.name}. Read the replay instead.")
    referee, seat = seated.referee, seated.seat
    assert seat is not None
    # A review may tell the secret. The winner of a daily puzzle knows it already.
    if referee.hides_from(seat) or not seated.match.setup.daily:
        referee.require_released()
    if not referee.has_views:
        raise Refused(
            "match_not_started",
            Coded("never_began", "This match never began, so it has no review."),
        )
    with referee.guard(may_refuse=True):
        made = rules.review(History(rules, seated.match), referee.state, seat)
        to_json(made)
    return made


class History(Sequence[Played]):
    """A match's moves, played again on demand: the states of a long one would not fit in memory.

    Each index plays from the start, so iterate to see them all.
    """

    def __init__(self, rules: AnyGame, match: Match) -> None:
        self._rules = rules
        self._match = match

    def __len__(self) -> int:
        return sum(1 for _ in log.moves(self._match))

    def __iter__(self) -> Iterator[Played]:
        rules = self._rules
        state = rules.start(self._match.first_state_at or self._match.created)
        for at, seat, text in log.entries(self._match):
            if seat is None:
                state = rules.timeout(state, Moment(at)).state
            elif text == log.RESIGN:
                state = rules.resign(state, seat, Moment(at)).state
            else:
                move, before = rules.decode(text), state
                state = rules.play(before, seat, move, Moment(at)).state
                yield Played(seat, at, move, before, state)

    def __getitem__(self, index: int | slice) -> Any:
        wanted = range(len(self))[index]
        if isinstance(wanted, int):
            return next(islice(self, wanted, None))
        found = {place: played for place, played in enumerate(self) if place in wanted}
        return [found[place] for place in wanted]
