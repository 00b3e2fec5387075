"""One run of the simulation. Its seed decides everything, its length included."""

import os
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from parlour import catching_up
from parlour.clock import DAY, HOUR, MINUTE, SECOND
from parlour.http import runtime, telemetry
from parlour.lobby.records import QUEUE_NAME
from parlour.storage import Unavailable
from tests.simulation.audit import audit
from tests.simulation.crowds import Rusher
from tests.simulation.dynamodb import LONGEST_DELAY
from tests.simulation.guests import Regular
from tests.simulation.identities import Outsider
from tests.simulation.lessons import Learner
from tests.simulation.long_matches import Stayer
from tests.simulation.operating import Operator
from tests.simulation.own_packs import Author
from tests.simulation.party import Partygoer
from tests.simulation.person import Person
from tests.simulation.restoring import restore
from tests.simulation.service import Service
from tests.simulation.themes import (
    FIRST_LONG_SEED,
    Theme,
    has_worker,
    is_restored,
    is_unruly,
    theme_of,
)
from tests.simulation.worker import Worker
from tests.support.buzzer import Buzzer
from tests.support.toy_games import registered


class Breach(AssertionError):
    """A guarantee was broken."""


class Outcome(NamedTuple):
    counts: Counter
    requests: Counter
    """By route and status."""
    transcript: str
    """A digest of every reply, in order."""


def simulate(seed):
    service = Service(seed)
    service.worker = Worker(service) if has_worker(seed) else None
    witness = service.witness

    def record(route, event, status, milliseconds, code, cause):
        if code == "internal_error":
            raise cause

    again = f"Seed {seed} fails. Repeat it with: make soak ARGS='--seed {seed}'"
    try:
        with (
            patch.multiple(telemetry, record=record, best_effort=_excusing_the_network),
            patch.object(catching_up, "PAGE", 2),  # So that a short history takes many pages.
            registered(Buzzer),
        ):
            _live(service, seed)
            if not witness.breaches:
                audit(service)
    except Exception as error:
        raise Breach(f"{again}\nerror: {error!r}") from error
    finally:
        runtime.use(None)
    if witness.breaches:
        raise Breach("\n".join([again, *witness.breaches[:5]]))
    counts = Counter(runs=1, requests=service.requests.total(), moves=witness.moves.total())
    counts.update({f"moves of {game}": number for game, number in witness.moves.items()})
    counts["matches"] = sum(bool(i.effects) for i in witness.intents if i.kind == "start")
    counts["public matches"] = sum(bool(QUEUE_NAME.of(match)) for match in witness.matches.values())
    counts.update(witness.events, rematches=len(witness.rematch_of))
    counts["pushes"] = len(service.sockets.pushed)
    counts["ledger rows"] = sum(player.ledger_rows for player in witness.players.values())
    counts.update({f"faults: {fault}": n for fault, n in service.network.injected.items()})
    return Outcome(counts, service.requests, service.transcript.hexdigest())


def _excusing_the_network(what):
    """Any other failure of a push is a fault in the code, which must not pass in silence."""
    return suppress(Unavailable, ConnectionError)


@contextmanager
def keep_to_one_core(number):
    """Only one thread runs at a time, and moving between cores would take a third of the time."""
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    if cores:
        os.sched_setaffinity(0, [cores[number % len(cores)]])
    try:
        yield
    finally:
        if cores:
            os.sched_setaffinity(0, cores)


def _live(service, seed):
    theme = theme_of(seed)
    people, turns, focus = _cast(service, seed)
    if theme == Theme.REGULARS:
        _come_back_for_90_days(service, people, turns // 4, restoring=is_restored(seed))
    elif is_restored(seed):
        _play(service, people, turns // 2, focus)
        restore(service)
        _play(service, people, turns // 2, focus)
    else:
        _play(service, people, turns, focus)


def _cast(service, seed):
    """The people, how many turns each has, and how much they keep to their moves."""
    theme, long, invitations = theme_of(seed), seed >= FIRST_LONG_SEED, []
    size, turns = (6, 150) if long else (4, 12)
    sociable = theme == Theme.OPPONENTS
    focus = 5 if sociable or theme == Theme.LESSON else 1
    focus = service.rng.choice((1, 5, 20, 20)) if long else focus
    if theme in (Theme.OUTSIDERS, Theme.AUTHORS, Theme.CROWD):
        turns = min(turns, 40)  # Their turns cost the most.
    if theme in (Theme.OUTSIDERS, Theme.LESSON):
        service.operator = Operator(service)
    match theme:
        case Theme.LESSON:
            handovers, turns = [], 2 * turns if long else 20
            diligence = 8 * focus if long else 0 if is_unruly(seed) else 60
            people = [Learner(service, n, invitations, handovers, diligence) for n in range(size)]
        case Theme.PARTY:
            focus, turns = 5, 2 * turns
            people = [Partygoer(service, n, invitations) for n in range(size)]
        case Theme.REGULARS:
            people = [Regular(service, n, invitations) for n in range(size)]
        case Theme.OUTSIDERS:
            people = [Outsider(service, n, invitations) for n in range(size)]
        case Theme.AUTHORS:
            packs = {}
            people = [Author(service, n, packs) for n in range(size)]
        case Theme.CROWD:
            focus, turns = 20, turns // 2
            people = [Rusher(service, n) for n in range(2 * size)]
        case Theme.LONG_MATCHES:
            focus, turns = 20, 1_000 if long else 2 * turns
            people = [Stayer(service, n, invitations) for n in range(size)]
        case _:
            people = [Person(service, n, invitations, focus, sociable) for n in range(size)]

    return people, turns, focus


def _come_back_for_90_days(service, people, turns, *, restoring):
    until = service.clock.now() + 91 * DAY
    while True:
        _play(service, people, turns, focus=1, longest_jump=HOUR)
        if service.clock.now() > until:
            return
        for person in people:  # The last request of the day meets no fault.
            person.come_back()
        if restoring and service.clock.now() > until - 60 * DAY:
            restore(service)
            restoring = False
        service.let_days_pass(service.rng.choice((1, 10, 20, 29, 29)) * DAY)
        service.tidy(1)


def _play(service, people, turns, focus, *, longest_jump=30 * DAY):
    """Afterwards nothing is under way, and the network is well."""
    playing, network = set(people), service.network

    def live(person):
        try:
            person.live(turns)
        finally:
            playing.remove(person)

    def meddle_with_the_clock():
        pace = service.rng.choice((200, 2 * SECOND, 10 * SECOND)) * focus
        while playing:
            service.clock.sleep(service.rng.randrange(2 * pace))
            if playing:
                jump = min(_jump(service.rng, service.clock.now(), for_weeks), longest_jump)
                (service.let_days_pass if jump > DAY else service.clock.jump)(jump)
                network.injected["clock jump"] += 1
                service.tidy(service.rng.choice((0, 0, 0.3, 1)))

    def work():
        while playing:
            service.worker.work()
            service.clock.sleep(service.rng.randrange(4 * SECOND * focus))

    network.well = False
    for_weeks = not service.worker  # An event is kept for 30 days.
    others = [meddle_with_the_clock, *[work] * bool(service.worker)]
    service.clock.together([*others, *(partial(live, each) for each in people)])
    network.well = True
    service.clock.sleep(LONGEST_DELAY)  # Writes that are still on their way land.


def _jump(rng, now, for_weeks):
    midnight = DAY - now % DAY
    weights = {
        -rng.randrange(2 * SECOND): 20,
        rng.randrange(6 * SECOND): 40,
        rng.randrange(25 * SECOND, MINUTE): 15,
        HOUR: 2,
        midnight - rng.randrange(100): 3,
        midnight + 10 * MINUTE - rng.randrange(100): 1,
        rng.choice((7, 30)) * DAY: 0.5 * for_weeks,
    }
    return rng.choices(list(weights), list(weights.values()))[0]
