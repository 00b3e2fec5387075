"""docs/replays.md is enough to verify a replay: this follows it, with none of Parlour's code."""

import json
import re
import struct
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

from parlour.games import registry
from tests.support.commands import parlour
from tests.support.table import Table

MANUAL = (Path(__file__).parents[2] / "docs/replays.md").read_text("utf-8")
[EXAMPLE] = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
BOUND = ("game", "rulesVersion", "config", "setup", "seed")


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest(value):
    return sha256(canonical(value).encode()).hexdigest()


def words(label):
    for n in count():
        yield from struct.unpack(">8I", sha256(bytes(32) + label.encode() + n.to_bytes(8)).digest())


def below(stream, n):
    return next(word for word in stream if word < 2**32 - 2**32 % n) % n


def vector(secret):
    """The last cell of a row of the table."""
    return re.search(rf"^\| {re.escape(secret)} \|.* \| `([^`]+)`[^|]*\|$", MANUAL, re.MULTILINE)[1]


def test_the_example_holds_and_prints_what_the_manual_shows():
    replay = json.loads(EXAMPLE)
    assert parlour("verify", "-", "--commitment", replay["commitment"], stdin=EXAMPLE) in MANUAL
    assert canonical({name: replay[name] for name in BOUND}) in MANUAL


def test_the_digests_are_as_described_beyond_ascii_too(world):
    ada = world.guest()
    match = ada.start("mastermind", {"colors": ["é", "🍅", '"'], "codeLength": 2})
    ada.move(match, type="code", code='🍅"').expect(200)
    ada.resign(match)
    for replay in (json.loads(EXAMPLE), ada.get(f"/v2/matches/{match['id']}/replay").json):
        assert digest({name: replay[name] for name in BOUND}) == replay["commitment"]
        assert digest(replay["moves"]) == replay["movesChecksum"]


def test_the_vectors_follow_from_the_text_and_are_what_the_games_draw():
    number, mastermind, cards = (
        Table(registry.find(game)).state for game in ("number", "mastermind", "cards")
    )
    pegs, shuffle, deck = words("code"), words("deck"), list(range(52))
    for i in range(52):
        j = i + below(shuffle, 52 - i)
        deck[i], deck[j] = deck[j], deck[i]

    assert vector("(the first words)").split() == list(map(str, islice(words("number"), 3)))
    assert int(vector("The number")) == 1 + below(words("number"), 100) == number.secret
    code = "".join("RGBY"[below(pegs, 4)] for _ in range(6))
    assert vector("The Mastermind code") == code == mastermind.code
    assert vector("The deck").split() == list(map(str, deck[:8]))
    assert deck == cards.deck
    assert int(vector("The seat that picks first")) == below(words("first"), 2) == cards.first
