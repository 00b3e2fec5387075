"""`parlour verify`, on files as people save them."""

import json

import pytest

from parlour_cli.commands import verify
from tests.support.commands import failure, parlour

HOLDS = "The replay holds: mastermind, resigned, won by nobody.\n"


@pytest.fixture
def replay(world):
    ada = world.guest()
    match = ada.start("mastermind", {"colors": ["é", "🍅"], "codeLength": 12})
    ada.move(match, type="code", code="é🍅" * 6).expect(200)
    ada.resign(match)
    return ada.get(f"/v2/matches/{match['id']}/replay")


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "replay.json"
        path.write_bytes(content)
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_file_holds(replay, saved, encoding):
    assert parlour("verify", saved(f"{replay.text}\r\n".encode(encoding))).startswith(HOLDS)


def test_so_does_one_that_a_tool_has_rewritten(replay, saved):
    text = json.dumps(replay.json, indent=4, sort_keys=True).replace("\n", "\r\n")
    text = text.replace("T10:15:00.000Z", "T11:15:00+01:00")
    assert parlour("verify", saved(text.encode())).startswith(HOLDS)


def test_it_reads_a_pipe_and_compares_the_commitment(replay):
    shown = replay.json["commitment"]
    assert parlour("verify", "-", stdin=replay.text).endswith(f"{shown}\n")
    assert "is the one" in parlour("verify", "-", "--commitment", shown.upper(), stdin=replay.text)
    assert "is not the one" in failure("verify", "-", "--commitment", "0" * 64, stdin=replay.text)
    assert "64 hex digits" in failure("verify", "-", "--commitment", "9f2c", stdin=replay.text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b'{"format": 1, "se', "cut short or is not JSON (line 1, column 15)"),
        (b'{"name": "caf\xe9"}', "not UTF-8 or UTF-16"),
        (b"[" * 100_000, "nesting too deep"),
        (b"1" * 100_000, "number too long"),
        (b"[]", "one JSON object"),
        (b"{}", "it is not a replay: format: Field required"),
        (b'{"seed": NaN}', "it is not a replay"),
        (b'{"seed": "a", "seed": "b"}', "gives the field 'seed' twice"),
        (
            b'{"code": "x", "detail": "Wait.\\n\\u001b[2J"}',
            "error reply, not a replay: Wait. \\x1b",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_anything_else_gets_one_line_with_the_cause(saved, content, cause):
    assert cause in failure("verify", saved(content))


def test_a_file_that_is_missing_or_endless_is_named(saved, tmp_path, monkeypatch):
    assert "Cannot read" in failure("verify", tmp_path / "nowhere.json")
    assert "Cannot read" in failure("verify", tmp_path)
    monkeypatch.setattr(verify, "_LARGEST_MB", 1)
    assert "over 1 MB" in failure("verify", saved(b" " * (2**20 + 1)))
