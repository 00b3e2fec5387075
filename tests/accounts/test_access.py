"""Every route, tried on other people's things by five who have no right to them.

Each route's sample event is a request that works for its owner. Here only the caller changes.
"""

import json
from dataclasses import replace

import pytest

from generate.events import FOLDER
from generate.sample_store import sample_token
from parlour import sample
from parlour.http import runtime
from parlour.matches.match import Match, match_key
from parlour.moderation.actions import Ban
from parlour.moderation.performing import perform
from parlour.players.player import stored_player
from parlour.settings import Settings
from parlour.storage import Table
from parlour_routes import samples
from parlour_routes.table import ROUTES
from tests.support.client import Client
from tests.support.operators import set_role
from tests.support.stores import Passthrough, Undoable

CALLERS = ("stranger", "banned", "guest", "account", "former operator")
OK = "ok"

# What each of CALLERS gets, by the `access` that a route declares.
RULES = {
    "anyone": (OK, OK, OK, OK, OK),
    "optional": (OK, OK, OK, OK, OK),
    "player": (401, 401, OK, OK, OK),
    "account": (401, 401, 403, OK, OK),
    "owner": (401, 401, 404, 404, 404),
    "operator": (401, 401, 403, 403, 403),
}
# Routes that refuse more than that, or in other words.
STRICTER = {
    (OK, 404, OK, OK, OK): "V2GetPack V2GetShared V2GetWatched",  # A ban suspends packs and links.
    (OK, 401, OK, OK, OK): "PhraseStart",
    (OK, 403, OK, OK, OK): "V2SignIn PhraseSignIn NumberLogin",  # The body has Ada's password.
    (401, 401, 403, OK, OK): "V2UpdateMe",  # Its sample changes an e-mail address.
    (401, 401, 403, 404, 404): "V2ReplacePack V2DeletePack",
    (401, 401, OK, OK, OK): "V2OpenLive MinesweeperNewGame MinesweeperListGames",
    (401, 401, 404, 404, 404): "MinesweeperFlag MinesweeperExplore",
    (401, 401, 401, OK, OK): "PhraseGetSession",
    (401, 401, 401, 401, 401): "CardsStartGame CardsPickCard",
    (401, 401, 401, 404, 404): "CardsDetails CardsDetailsById",
    (400, 401, 400, 400, 400): "PhraseGuessLetter PhraseGuessPhrase PhraseEnd",
}
RULE_OF = {entry.function: RULES[entry.handler().access] for entry in ROUTES} | {
    name: rule for rule, names in STRICTER.items() for name in names.split()
}
# Each has a right to change what it was handed the key to.
INVITED = {
    *("V2SignIn", "PhraseSignIn", "NumberLogin", "V2ConfirmReset", "V2JoinMatch"),
    *("MastermindJoinGame", "MastermindGuess"),
}
SAY_OTTER = ("V2GetOpenapi", "V2PreviewPack")  # In an example, and in the file that was sent.


class Scene:
    """The sample store, and a token for one caller. The banned one is the owner herself."""

    def __init__(self, who):
        self.ctx = sample.open_sample(Settings())
        store, owner = self.ctx.store, stored_player(self.ctx.store, samples.ADA)
        phrase = Match.of(store.get([match_key(samples.OPEN_PHRASE)])[0])
        self.secrets = [owner.password_hash, phrase.seed, phrase.setup.draw.phrase, '"otter"']
        self.email, client = owner.email, Client(self.ctx)
        if who == "banned":
            client.token = sample_token(owner.id)
            perform(self.ctx, None, owner.id, Ban())
        self.others = [item for t in Table if t is not Table.THROTTLES for item in store.scan(t)]
        if who == "guest":
            client.as_guest()
        elif who in ("account", "former operator"):
            client.sign_up("mallory", samples.PASSWORD)
        if who == "former operator":
            set_role(self, client).get("/v2/admin/log").expect(200)
            set_role(self, client, operator=False)
        self.token = client.token

    def event_for(self, entry):
        event = json.loads((FOLDER / f"{entry.function}.json").read_text())
        event.pop("cookies", None)
        event["headers"].pop("authorization", None)
        if self.token:
            event["headers"]["authorization"] = f"Bearer {self.token}"
        return event

    def try_(self, entry):
        """The reply, and which of other people's items it changed. The change is taken back."""
        store = Undoable(self.ctx.store)
        reply = Client(replace(self.ctx, store=store)).send(entry, self.event_for(entry))
        now = self.ctx.store.get([item.key for item in self.others])
        store.undo()
        return reply, [old.key for old, new in zip(self.others, now, strict=True) if old != new]


def outcome(entry, reply):
    """The classic cards API puts most statuses in the body."""
    in_body = entry.function.startswith("Cards") and reply.status == 200
    status = reply.json["code"] if in_body else reply.status
    return OK if status < 300 else status


@pytest.mark.parametrize("who", CALLERS)
def test_nobody_reads_or_does_what_they_should_not(who):
    scene, faults = Scene(who), {}
    for entry in ROUTES:
        reply, changed = scene.try_(entry)
        invited = entry.function in INVITED and reply.status < 300
        if entry.function == "V2JoinRoom" and reply.status < 300:  # The room counts its newcomer.
            changed = [key for key in changed if not key.sort.startswith("tally#")]
        private = scene.secrets + ([] if invited else [scene.email])
        expected = RULE_OF[entry.function][CALLERS.index(who)]
        if outcome(entry, reply) != expected:
            faults[entry.function] = f"got {outcome(entry, reply)}, not {expected}"
        elif changed and not invited:
            faults[entry.function] = f"changed {changed}"
        elif entry.function not in SAY_OTTER and any(text in reply.text for text in private):
            faults[entry.function] = "showed a secret"
    runtime.use(None)
    assert not faults, json.dumps(faults, indent=1)


@pytest.mark.parametrize("player", [samples.ADA, samples.GRACE, samples.OPERATOR])
def test_a_players_id_with_a_wrong_secret_opens_nothing_and_uses_up_nothing_of_theirs(player):
    """Ids are public, and a token's id is believed only once the store has been read."""
    scene, faults = Scene("stranger"), {}
    scene.token = f"{player}.{'0' * 48}"
    for entry in (entry for entry in ROUTES if entry.handler().needs_session):
        store = Counting(scene.ctx.store)
        reply = Client(replace(scene.ctx, store=store)).send(entry, scene.event_for(entry))
        if outcome(entry, reply) != 401 or store.writes:
            faults[entry.function] = f"got {outcome(entry, reply)} after {store.writes} writes"
    assert not faults, json.dumps(faults, indent=1)


class Counting(Passthrough):
    writes = 0

    def commit(self, writes):
        self.writes += 1

    def bump(self, key, **options):
        self.writes += 1
        return self.store.bump(key, **options)
