"""Random play of any game: over `/v2`, or for speed with the referee alone."""

import random

from parlour.clock import DAY
from parlour.errors import Refused
from parlour.games import registry
from parlour.matches.referee import Referee
from parlour.storage import Table
from tests.support.table import HOUSE

MOST_TRIES = 2_000


class Sitting:
    """A match that has begun, with a new account in each seat that no bot takes."""

    def __init__(self, world, specimen, config, seed, *, bots=False):
        self.world, self.specimen, self.rng = world, specimen, random.Random(seed)
        seats = self.seats(registry.find(specimen.game), config)
        self.players = [world.account(world.ctx.new_token()) for _ in range(1 if bots else seats)]
        self.match = self.players[0].start(specimen.game, config, bots=seats - len(self.players))
        for player in self.players[1:]:
            player.join(self.match).expect(200)

    @staticmethod
    def seats(rules, config):
        return rules.seats(rules.configure(config, HOUSE))

    @property
    def stored(self):
        return self.world.stored(self.match)

    def get(self, what, seat=0):
        return self.players[seat].get(f"/v2/matches/{self.match['id']}/{what}")

    def random_move(self, seat):
        view = Referee(self.stored).view(seat).model_dump(mode="json")
        return self.specimen.random_move(self.match["config"], view, self.rng)

    def play(self, tries):
        replies = []
        while len(replies) < tries and (due := Referee(self.stored).waiting_on()):
            seat = self.rng.choice(due)
            self.world.clock.advance(self.rng.randrange(100))
            replies.append(self.players[seat].move(self.match, **self.random_move(seat)))
            assert replies[-1].status in (200, 409, 422), replies[-1].text
        return replies

    def play_out(self):
        self.play(MOST_TRIES)
        assert self.stored.over, f"Random play did not end in {MOST_TRIES} tries."

    def resign(self):
        for player in self.players:
            player.resign(self.match)

    def walk_away(self):
        """Let the clock end the match. One with no clock is resigned."""
        self.world.clock.advance(DAY)
        if self.players[0].read(self.match)["status"] != "finished":
            assert self.stored.deadline is None
            self.resign()

    def everything_stored(self):
        tables = (Table.USERS, Table.MATCHES, Table.SEATS, Table.LEDGER, Table.SCORES)
        return [list(self.world.store.scan(table)) for table in tables]

    def everything_readable(self):
        """Every reply, errors among them, that the players can get without changing the match."""
        own = f"/v2/matches/{self.match['id']}"
        paths = (own, f"{own}/replay", f"{own}/review", "/v2/matches", "/v2/me/ledger", "/v2/daily")
        replies = [player.get(path) for player in self.players for path in paths]
        replies += [player.move(self.match, type="?") for player in self.players]
        return [f"{reply.headers} {reply.text}" for reply in replies]


def random_positions(world, specimen):
    """A referee in each position of some random matches, and the move about to be tried."""
    for seed, config in enumerate(specimen.configs * 3):
        sitting = Sitting(world, specimen, config, seed)
        referee = Referee(sitting.stored)
        for _ in range(MOST_TRIES):
            if referee.match.over:
                break
            seat, at = sitting.rng.choice(referee.waiting_on()), referee.match.last_at + 1
            view = referee.view(seat).model_dump(mode="json")
            move = specimen.random_move(referee.match.config, view, sitting.rng)
            move, state = referee.rules.read_move(move), referee.state
            yield referee, move
            before = state.model_dump_json()
            try:
                referee.move(seat, move, at, at)
            except Refused:
                assert referee.state is state
            assert state.model_dump_json() == before, "The rules changed the state they were given."
