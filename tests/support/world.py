"""A whole back end for one test: a store, a clock that the test moves, and seeded randomness."""

import random
from dataclasses import replace
from hashlib import sha256

from parlour.clock import ManualClock
from parlour.context import Context
from parlour.matches.match import Match, match_key
from parlour.packs import catalogue
from parlour.packs.pricing import english_prices
from parlour.players import wallet
from parlour.players.player import PLAYER_PREFIX, Player
from parlour.settings import Settings
from tests.support.client import Client

START = 1_799_057_700_000  # 2027-01-04T10:15:00Z
KEY = "a signing key that only the tests use"


class World:
    def __init__(self, store, clock=None, seed=0):
        self.store = store
        self.clock = clock or ManualClock(START)
        entropy = random.Random(seed).randbytes
        self.ctx = Context(store, lambda: KEY, Settings(bcrypt_cost=4), self.clock, entropy)

    def configure(self, **settings):
        """Change settings, for the clients made from now on."""
        self.ctx = replace(self.ctx, settings=replace(self.ctx.settings, **settings))

    def wrap_store(self, wrapper):
        """Put `wrapper(store)` between the store and the clients made from now on."""
        self.ctx = replace(self.ctx, store=wrapper(self.ctx.store))
        return self.ctx.store

    def client(self, address="192.0.2.1"):
        return Client(self.ctx, address)

    def account(self, username="ada", coins=None, **more):
        client = self.client().sign_up(username, **more)
        if coins is not None:
            wallet.grant(self.ctx, client.player["id"], coins - wallet.OPENING_COINS)
        return client

    def guest(self, **body):
        return self.client().as_guest(**body)

    def pack_of(self, phrase):
        """A config for a pack that holds this one phrase, at the standard prices."""
        name = sha256(phrase.encode()).hexdigest()[:8]
        header = catalogue.Header(name=name, generation="only", size=1)
        self.store.commit(
            [
                header.overwrite(catalogue.header_key(name)),
                catalogue.Prices(letters=english_prices()).overwrite(catalogue.prices_key(name)),
                catalogue.PhraseRow(text=phrase).overwrite(catalogue.phrase_key(name, "only", 0)),
            ]
        )
        return {"pack": name}

    def items(self, *tables):
        """All that the tables hold, but for the expired blanks that deleted players leave."""
        return [item for table in tables for item in self.store.scan(table) if not _is_blank(item)]

    def stored(self, match):
        """The match with its secrets, from its id or from any reply that has one."""
        match_id = match["id"] if isinstance(match, dict) else match
        return Match.of(self.store.get([match_key(str(match_id))])[0])

    def phrase(self, match):
        return self.stored(match).setup.draw.phrase


def _is_blank(item):
    player_id = item.key.partition.removeprefix(PLAYER_PREFIX)
    blank = Player(id=player_id, kind="guest", name="", created=0, deleting=True)
    return item.expires is not None and item.body == blank.model_dump_json()
