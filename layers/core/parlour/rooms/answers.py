"""A round's right answer and what members answered, each from the time that it may be known."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any

from parlour.rooms.names import folded
from parlour.rooms.room import Member, Room
from parlour.rooms.standings import counted, is_finished

Counts = list[tuple[str, int]]


def played_by(members: Sequence[Member], round_: int) -> int:
    return sum(round_ in member.tries for member in members)


def played_rounds(members: Sequence[Member]) -> set[int]:
    """A round that nobody began shows no answer, or an empty room would list a pack's phrases."""
    return {round_ for member in members for round_ in member.tries}


def solved_by(room: Room, members: Sequence[Member], round_: int, now: int) -> int:
    return sum(bool(counted(room, member, round_, now)) for member in members)


def answer_for(
    room: Room, played: Container[int], member: Member | None, round_: int, now: int
) -> str | None:
    """The round's answer, if this visitor may know it."""
    if round_ not in played:
        return None
    known = room.has_ended(round_, now)
    if room.pace == "own" and member and is_finished(room, member, round_, now):
        known = room.reveals(round_, now) or counted(room, member, round_, now) is not None
    return room.answers[round_ - 1] if known else None


def tally(
    room: Room, members: Sequence[Member], round_: int, choices: Sequence[Any], now: int
) -> tuple[Counts, Counts]:
    """Every answer, and then only the wrong ones. Both are empty until the round has ended."""
    right: list[str] = []
    wrong: list[str] = []
    for member in members if room.has_ended(round_, now) else ():
        if (tried := member.tries.get(round_)) and tried.given:
            (wrong if tried.score is None else right).append(tried.given)
    mistakes = _counts(wrong, choices)
    return _commonest_first([*_counts(right, choices), *mistakes]), mistakes


def unfit_to_show(given: Counts, members: Sequence[Member], known: Sequence[Any]) -> Counts:
    """The answers to keep off the wall. `known` has the texts that did not come from a member."""
    # Imported here, so that only a host's screen pays for the word lists.
    from parlour.players.rude_names import is_rude

    names = {word for member in members for word in _words(member.name)}
    lower = {str(text).lower() for text in known}
    typed = ((text, count) for text, count in given if text.lower() not in lower)
    return [(text, n) for text, n in typed if n == 1 or names & _words(text) or is_rude(text)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", folded(text)))


def _counts(texts: Iterable[str], choices: Sequence[Any]) -> Counts:
    """Typed answers that differ only by case count as one, under their commonest spelling."""
    groups: dict[str, Counter[str]] = {}
    for text in sorted(texts):
        groups.setdefault(text if text in choices else text.lower(), Counter())[text] += 1
    return _commonest_first((each.most_common(1)[0][0], each.total()) for each in groups.values())


def _commonest_first(counts: Iterable[tuple[str, int]]) -> Counts:
    return sorted(counts, key=lambda each: (-each[1], each[0]))
