"""Putting the engine's refusals into the status and words of a classic API."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import Field

from parlour.errors import Refused
from parlour.http.problems import meaning
from parlour.model import Model

Errors = Sequence[str | Refused]


class Words(NamedTuple):
    """An API's answer to one error code. With no `text`, the engine's detail serves."""

    status: int
    text: str = ""


class PlainError(Model):
    error: str = Field(description="What went wrong, in words.")


def worded(code: str, status: int, text: str) -> Refused:
    """A refusal that its code alone cannot word, because the API tells finer cases apart."""
    return Refused(code, text, status=status)


def words_for(refusal: Refused, table: Mapping[str, Words]) -> Words:
    """A code that is not in the table gets the status and detail that `/v2` gives it."""
    if "status" in refusal.facts:
        return Words(int(refusal.facts["status"]), refusal.detail)
    status, text = table.get(refusal.code) or Words(meaning(refusal.code).status)
    return Words(status, text or refusal.detail)
