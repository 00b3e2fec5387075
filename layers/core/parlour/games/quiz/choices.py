"""Finding wrong choices for a question that has none of its own."""

from collections.abc import Iterable

from parlour.errors import Coded, Invalid
from parlour.games.setup import Entry

_WRONG_CHOICES = 3


def with_wrong_choices(entry: Entry, others: Iterable[Entry]) -> Entry:
    """A small pack gives fewer than three. The other answers are dropped, as nothing is typed."""
    wrong = [text for text in entry.wrong if text not in entry.also] or _borrowed(entry, others)
    if not wrong:
        said = (
            "This pack has too few different answers to choose from. "
            "Add more, or have the answers typed"
        )
        raise Invalid("config.mode", Coded("too_few_choices", said))
    return entry.model_copy(update={"wrong": wrong, "also": []})


def _borrowed(entry: Entry, others: Iterable[Entry]) -> list[str]:
    """Numbers go with a number and words with a word, or the right one would stand out."""
    alike: list[Entry] = []
    unlike: list[Entry] = []
    for other in others:
        kind = alike if _has_digit(other) == _has_digit(entry) else unlike
        # The right choice has no twin, so two choices that are twins would both be plainly wrong.
        if len(kind) < _WRONG_CHOICES and not any(
            _are_twins(other, chosen) for chosen in (entry, *alike, *unlike)
        ):
            kind.append(other)
        if len(alike) == _WRONG_CHOICES:
            break
    return [other.text for other in alike + unlike][:_WRONG_CHOICES]


def _are_twins(other: Entry, entry: Entry) -> bool:
    if entry.hint and entry.hint.casefold() == (other.hint or "").casefold():
        return True
    return any(entry.accepts(text, strict=True) for text in (other.text, *other.also))


def _has_digit(entry: Entry) -> bool:
    return any(map(str.isdigit, entry.text))
