"""The suite passes a sound party game, and says in words what is wrong with each faulty one."""

from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from parlour.errors import Refused
from parlour.games.game import Game, Result, Step, Timer
from parlour.games.setup import Entry, HintedDraw
from parlour.testing import Conformance
from tests.conformance.running import run_one
from tests.conformance.trivia import Buzz, Trivia, TriviaConformance

run = partial(run_one, TriviaConformance)


class TestASoundPartyGame(TriviaConformance):
    longest_ending = "asked"


def faulty(**attributes):
    return type("Faulty", (Trivia,), {"__module__": __name__, **attributes})


def ending(**changes):
    """A game whose last timeout gives a result with these changes."""

    def timeout(self, state, moment):
        step = Trivia.timeout(self, state, moment)
        return replace(step, result=step.result and step.result.model_copy(update=changes))

    return faulty(timeout=timeout)


def showing(method, **fields):
    """A game in which one kind of view has these fields, each a function of rules and state."""

    def shown(self, state, *given):
        sound = Trivia.view(self, state, *[None, *given][-2:])
        return sound.model_copy(update={name: get(self, state) for name, get in fields.items()})

    return faulty(**{method: shown})


def not_for_three(self, state, *given):
    if self.seated == 3:
        raise KeyError("three")
    return Trivia.play(self, state, *given)


def own_clock(self, at, ticks=count()):  # noqa: B008
    return Trivia.start(self, next(ticks))


def only_in_turn(self, state, seat, *given):
    self.waiting_on(state).index(seat)
    return Trivia.play(self, state, seat, *given)


def ranks_only_the_rest(self, state, seat, moment):
    return Step(state, Result(reason="resigned", winners=[], ranks=[1] * (self.seated - 1)))


def deals_once(cls, config, dealer, deals=count()):  # noqa: B008
    if next(deals):
        raise Refused("used_up", "There are no more questions.")
    return Trivia.set_up(config, dealer)


def by_the_answer(self, state):
    return [len(self.entry(state).text)] * self.seated


def answer(rules, state):
    return rules.entry(state).text


def chance(rules, state):
    return str(rules.stream("order").below(10**9))


def tells_when_unseated(self, state, over):
    return self.view(state, None, True)


BLANK = Buzz(type="buzz", text="")
EVERY_SEAT = faulty(may_move=lambda self, _: list(range(self.config.most)))
FAULTS = {
    "one number of seats": ("random_play", faulty(play=not_for_three), r"KeyError\('three'\)"),
    "seats for seated": ("fit_the_match", EVERY_SEAT, "`may_move` names a seat that"),
    "own clock": ("first_state", faulty(start=own_clock), "take time only from `at`"),
    "out of turn": ("random_play", faulty(play=only_in_turn), "moves .* failed, from ValueError"),
    "waited on in vain": ("fit_the_match", faulty(waiting_on=lambda *_: [0]), "must include every"),
    "short teams": ("fit_the_match", faulty(teams=lambda *_: [0, 1]), "one whole number for each"),
    "secret teams": ("their_secrets", faulty(teams=by_the_answer), "`teams` differs for a twin"),
    "ranks from 0": ("fit_the_match", ending(ranks=[0, 1]), "the best place must be 1"),
    "last wins": ("fit_the_match", ending(ranks=[1, 2], winners=[1]), "puts a winner behind"),
    "no last place": ("fit_the_match", faulty(resign=ranks_only_the_rest), "each seat a place"),
    "no time": ("clock", faulty(timer=lambda _, s: Timer(s.step, 0.0001)), "at least 0.001"),
    "one turn": ("clock", faulty(timer=lambda *_: Timer(0, 2.5)), "`turn` is still 0"),
    "no timeout": ("clock", faulty(timeout=Game.timeout, may_move=Game.may_move), "Override `time"),
    "answer in public": ("their_secrets", showing("public_view", answer=answer), "A watcher can"),
    "moves in public": (
        "their_secrets",
        showing("public_view", said=lambda _, state: state.said),
        "`public_view` shows what seat . may not know",
    ),
    "moves in a view": (
        "their_secrets",
        showing("view", said=lambda _, state: state.said),
        "`view` shows what seat . may not know",
    ),
    "seed in a view": ("their_secrets", showing("view", question=chance), "keep it in the state"),
    "watcher's reply": ("no_reply", faulty(public_view=tells_when_unseated), '"you":null'),
    "wrong model": ("abilities", faulty(public_view=lambda *_: BLANK), "not a `public_view_type`"),
    "refused bot": ("bots", faulty(bot_move=lambda *_: BLANK), "Say something"),
    "no rematch": ("rematch", faulty(set_up=classmethod(deals_once)), "A rematch is refused"),
    "no pack": ("packs", faulty(packs={"planets": "files/lost.csv"}), "lost.csv"),
    "bad entry": ("packs", faulty(packs={"planets": "files/bad_entry.csv"}), "line 3 is too short"),
    "play on it": ("random_play", faulty(packs={"planets": "files/bad_entry.csv"}), "line 3"),
    "no screen": ("screen", faulty(screen="lost.js"), "there is no such file"),
    "no mount": ("screen", faulty(screen="files/no_mount.js"), "needs `export function mount"),
    "two files": ("screen", faulty(screen="files/importing.js"), "imports ./draw.js, but only"),
    "long title": ("screen", faulty(title="x" * 61), "`title` must be one line of up to 60"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(fault):
    check, game, words = FAULTS[fault]
    with pytest.raises((AssertionError, pytest.fail.Exception), match=words):
        run(check, game)


def test_a_screen_over_its_limit_is_named(monkeypatch):
    monkeypatch.setattr("parlour.games.declarations.LARGEST_SCREEN", 10)
    with pytest.raises(pytest.fail.Exception, match="is over 1 MB"):
        run("screen", Trivia)


def test_a_config_with_fewer_seats_than_the_fewest_is_named():
    with pytest.raises(AssertionError, match=r"`fewest_seats` is 2\. It must be from 1 to 1"):
        run("random_play", Trivia, configs=[{"most": 1}])


def test_a_secret_that_comes_from_the_seed_needs_no_work_in_twin():
    run(
        "their_secrets",
        Trivia,
        twin=lambda _, rules, state, *more: (rules.setup, state),
        secrets=lambda _, rules, state: [chance(rules, state)],
    )


def test_scrambled_changes_every_text_but_those_that_it_keeps():
    scrambled = partial(Conformance().scrambled, rng=Random(0))
    entry = Entry(text="año", hint="year", also=["anno"], language="es")
    other = scrambled(entry, keep=["hint"])
    assert (other.hint, other.language) == ("year", "es")
    assert (len(other.text), len(other.also[0])) == (4, 5)

    draw = scrambled(HintedDraw(phrase="owl", prices={"O": 1}, seconds=5))
    assert (len(draw.phrase), draw.hint, draw.prices) == (4, None, {"O": 1})
    notes = scrambled({0: "mine", 1: "yours"}, keep=[0])
    assert (notes[0], len(notes[1])) == ("mine", 6)
    with pytest.raises(TypeError, match="Choose another with `rng`"):
        scrambled([3])
