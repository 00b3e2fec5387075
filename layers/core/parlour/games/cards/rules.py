"""Four in a row: two seats pick from one deck, and the first with four rising picks wins."""

from collections.abc import Mapping
from functools import cache
from itertools import cycle
from typing import Any, ClassVar, get_args

from parlour.errors import Coded, Invalid, Refused
from parlour.games.cards.models import (
    DECK,
    RANKS,
    SHORTEST_TURN,
    WINNING_RUN,
    Card,
    CardPick,
    CardsConfig,
    CardsState,
    CardsView,
    PickMove,
    Suit,
    rank_of,
    run_after,
)
from parlour.games.game import Game, House, Moment, Result, Step, Timer
from parlour.games.stream import Stream

_SUITS: tuple[Suit, ...] = get_args(Suit)


class Cards(Game[CardsConfig, CardsState, PickMove, CardsView]):
    """Take turns at one deck. The first with four rising cards wins."""

    name = "cards"
    title = "Card duel"
    config_type = CardsConfig
    state_type = CardsState
    view_type = public_view_type = CardsView
    move_types: ClassVar = {"pick": PickMove}
    refusals = ("card_taken",)
    has_bot = True

    @classmethod
    def seats(cls, config: CardsConfig) -> int:
        return 2

    @classmethod
    def defaults(cls, house: House) -> dict[str, Any]:
        return {"turnSeconds": house.turn_seconds}

    @classmethod
    def configure(cls, asked: Mapping[str, Any], house: House) -> CardsConfig:
        seconds = asked.get("turnSeconds")
        if type(seconds) is int and seconds < SHORTEST_TURN:
            message = Coded(
                "too_small",
                f"Input should be greater than or equal to {SHORTEST_TURN}",
                least=SHORTEST_TURN,
            )
            raise Invalid("config.turnSeconds", message)
        return super().configure(asked, house)

    def start(self, at: int) -> CardsState:
        if not self.config.shuffled:
            return CardsState(deck=list(range(DECK)), first=0, picks=[])
        deck = self.stream("deck").sample(range(DECK), DECK)
        return CardsState(deck=deck, first=self.stream("first").below(2), picks=[])

    def waiting_on(self, state: CardsState) -> list[int]:
        return [_seat_on(state, len(state.picks))]

    def timer(self, state: CardsState) -> Timer:
        return Timer(len(state.picks), self.config.turn_seconds)

    def play(
        self, state: CardsState, seat: int, move: PickMove, moment: Moment
    ) -> Step[CardsState]:
        if move.position in state.picks:
            raise Refused("card_taken", f"Position {move.position} is taken. Pick another.")
        state = state.model_copy(update={"picks": [*state.picks, move.position]})
        if self._run(state, seat) >= WINNING_RUN:
            return Step(state, Result(reason="run", winners=[seat]))
        if len(state.picks) == DECK:
            return Step(state, Result(reason="draw", winners=[]))
        return Step(state)

    def view(self, state: CardsState, seat: int, over: bool) -> CardsView:
        remaining = sorted(set(range(1, DECK + 1)).difference(state.picks))
        cards = [state.deck[position - 1] for position in state.picks]
        return CardsView(
            remaining=remaining,
            face_up=[_card(p, state.deck[p - 1]) for p in remaining[: self.config.face_up]],
            picks=list(map(_pick, state.picks, cards, cycle((state.first, 1 - state.first)))),
            runs=[self._run(state, 0), self._run(state, 1)],
        )

    def public_view(self, state: CardsState, over: bool) -> CardsView:
        return self.view(state, 0, over)  # Both seats see the same.

    @classmethod
    def bot_move(cls, config: CardsConfig, view: CardsView, seat: int, stream: Stream) -> PickMove:
        from parlour.games.cards.bot import choose

        return PickMove(type="pick", position=choose(config, view, seat))

    def _run(self, state: CardsState, seat: int) -> int:
        length = last = 0
        # A run of four ends the match, so earlier picks cannot be part of one.
        for position in state.picks[(seat - state.first) % 2 :: 2][-WINNING_RUN:]:
            rank = rank_of(state.deck[position - 1])
            length, last = run_after(self.config.run, length, last, rank), rank
        return length


def _seat_on(state: CardsState, turn: int) -> int:
    return (state.first + turn) % 2


# Each view repeats most cards of the one before. The two caches hold at most about 8,000 cards.
@cache
def _card(position: int, card: int) -> Card:
    return Card(position=position, rank=rank_of(card), suit=_SUITS[card // RANKS])


@cache
def _pick(position: int, card: int, seat: int) -> CardPick:
    return CardPick(position=position, rank=rank_of(card), suit=_SUITS[card // RANKS], seat=seat)
