"""Many players who ask for a public match, on a store that takes time and has real conflicts."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from parlour.clock import SECOND
from parlour.errors import Refused
from parlour.lobby.public import PublicRequest
from parlour.lobby.starting import start
from parlour.matches.loading import settled_matches
from parlour.players.guests import create_guest
from parlour.storage import Conflict
from tests.simulation.scheduler import Scheduler
from tests.support.stores import Passthrough

STORE_CALL = 10
"""In milliseconds."""


class Distant(Passthrough):
    """A read is made halfway through its call. A commit holds its items for half of the call,
    and fails if another holds one of them, as DynamoDB's transactions do.
    """

    def __init__(self, store, clock):
        super().__init__(store)
        self._clock, self._held = clock, set()
        self.calls = 0
        self.units = Counter()
        """Write units, by partition. A commit that fails pays too, and a transaction twice."""

    def get(self, keys):
        return self._call(lambda: self.store.get(keys)) if keys else []

    def bump(self, key, **options):
        self.units[key[:2]] += 1
        return self._call(lambda: self.store.bump(key, **options))

    def commit(self, writes):
        keys = {write.key for write in writes}
        self.units.update(dict.fromkeys((key[:2] for key in keys), min(len(keys), 2)))
        if keys & self._held:
            self._call(lambda: None)
            raise Conflict
        self._held |= keys

        def apply():
            self._held -= keys
            self.store.commit(writes)

        self._call(apply)

    def _call(self, work):
        self.calls += 1
        self._clock.sleep(STORE_CALL // 2)
        try:
            return work()
        finally:
            self._clock.sleep(STORE_CALL // 2)


class Rush(NamedTuple):
    matches: list
    """As they stand at the end."""
    told: dict
    """By player, the id of the match in their reply. None if they got a 503."""
    waits: list
    """For each reply, shortest first."""
    lasted: int
    store: Distant


def rush(world, players, within, game="cards", config=None, seed=0):
    """They come at random times, `within` so many milliseconds."""
    luck, clock = random.Random(seed), Scheduler(world.clock.now())
    settings = replace(world.ctx.settings, throttling=False)
    near = replace(world.ctx, clock=clock, entropy=luck.randbytes, settings=settings)
    ctx, began = replace(near, store=Distant(near.store, clock)), clock.now()
    told, waits = {}, []

    def ask(caller, delay):
        clock.sleep(delay)
        try:
            seated = start(ctx, caller, PublicRequest(game, config or {}), key="first")
            told[caller.player_id] = seated.match.id
        except Refused as refusal:
            if refusal.code != "busy":
                raise
            told[caller.player_id] = None
        waits.append(clock.now() - began - delay)

    callers = [create_guest(near, None, "").caller() for _ in range(players)]
    clock.together([partial(ask, each, luck.randrange(within + 1)) for each in callers])
    matches = settled_matches(near, sorted(set(filter(None, told.values()))))
    return Rush([*matches.values()], told, sorted(waits), clock.now() - began, ctx.store)


def a_second(count, rush):
    return count * SECOND / rush.lasted
