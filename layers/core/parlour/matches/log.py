"""The move log: one line an entry, `<ms since the entry before> <seat> <move or event>`.

It is one string, so a move appends to it without parsing the moves before.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.matches.match import Match

TIMEOUT = "!timeout"
RESIGN = "!resign"
_NOBODY = "-"


class Entry(NamedTuple):
    at: int
    seat: int | None
    text: str
    """`TIMEOUT`, `RESIGN`, or a move as its game encodes it."""


def append(match: Match, entry: Entry) -> None:
    if "\n" in entry.text:
        raise ValueError("`encode` must give one line.")
    seat = _NOBODY if entry.seat is None else entry.seat
    match.log += f"{entry.at - match.last_at} {seat} {entry.text}\n"
    match.last_at = entry.at


def entries(match: Match) -> Iterator[Entry]:
    at = match.started or 0
    for line in match.log.split("\n")[:-1]:
        gap, seat, text = line.split(" ", 2)
        at += int(gap)
        yield Entry(at, None if seat == _NOBODY else int(seat), text)


def moves(match: Match) -> Iterator[Entry]:
    return (entry for entry in entries(match) if entry.text not in (TIMEOUT, RESIGN))


def resigned(match: Match) -> set[int]:
    if RESIGN not in match.log:  # Most logs need not be parsed.
        return set()
    return {e.seat for e in entries(match) if e.text == RESIGN and e.seat is not None}


def ends_without_people(match: Match, count: int) -> bool:
    """Whether the last `count` entries are all timeouts and moves of bots."""
    lines = match.log.rsplit("\n", count + 1)[-count - 1 : -1]
    people = {str(seat) for seat in match.people()}
    return len(lines) == count and not any(line.split(" ", 2)[1] in people for line in lines)


def moves_made(match: Match, seat: int) -> int:
    """Every reply counts these, so a pattern does it without parsing each entry."""
    return len(re.findall(f"\n[^ ]+ {seat} (?!{RESIGN}\n)", "\n" + match.log))
