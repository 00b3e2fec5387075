"""`parlour verify`: check a replay offline."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from parlour.replays import verifying
from parlour_cli.console import Failure, say

# The longest replay is about 4 MB; deeply indented and in UTF-16, about 60.
_LARGEST_MB = 100


def verify(
    file: Annotated[
        str, typer.Argument(help="A saved reply of GET /v2/matches/{id}/replay, or - for stdin.")
    ],
    commitment: Annotated[
        str | None,
        typer.Option(metavar="HEX", help="The commitment that you were shown at the start."),
    ] = None,
) -> None:
    """Check a replay offline. The exit status is 0 only if it holds."""
    seen = None if commitment is None else commitment.strip().lower()
    if seen is not None and not re.fullmatch("[0-9a-f]{64}", seen):
        raise Failure("--commitment takes the 64 hex digits of a match's `commitment`.")
    name = "The input" if file == "-" else file
    try:
        match = verifying.verify(_parse(_read(file)), seen).match
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    except verifying.Broken as cause:
        raise Failure(" ".join(f"{name} does not hold: {cause}.".splitlines())) from None
    assert match.result is not None
    say(f"The replay holds: {match.game}, {verifying.describe_result(match.result)}.")
    if seen:
        say("Its commitment is the one that you were shown.")
    else:
        say(f"Compare its commitment with the one shown at the start: {match.commitment}")


def _read(file: str) -> bytes:
    most = _LARGEST_MB * 2**20
    if file == "-":
        data = sys.stdin.buffer.read(most + 1)
    else:
        with Path(file).open("rb") as source:
            data = source.read(most + 1)
    if len(data) > most:
        raise verifying.Broken(f"it is over {_LARGEST_MB} MB, which no replay is")
    return data


def _parse(data: bytes) -> Any:
    if not data.strip():
        raise verifying.Broken("it is empty")
    try:
        # Given bytes, this tells UTF-8, UTF-16 and UTF-32 apart, with or without a mark.
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeError:
        cause = "it is not UTF-8 or UTF-16 text. Save it again as UTF-8"
    except json.JSONDecodeError as error:
        cause = f"it is cut short or is not JSON (line {error.lineno}, column {error.colno})"
    except (ValueError, RecursionError):
        cause = "it has a number too long, or nesting too deep, for a replay"
    raise verifying.Broken(cause)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a field given twice, a reader could see one value while the other is checked."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise verifying.Broken(f"it gives the field {name[:40]!r} twice")
        fields[name] = value
    return fields
