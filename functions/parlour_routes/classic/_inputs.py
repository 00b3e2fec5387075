"""Input as the classic clients send it: with unknown fields, and numbers in strings."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from parlour.model import Input

_DIGITS = re.compile("[+-]?[0-9]{1,16}")


class Lenient(Input):
    model_config = ConfigDict(extra="ignore")


def _whole(value: object) -> object:
    if isinstance(value, str) and _DIGITS.fullmatch(value.strip()):
        return int(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _text(value: object) -> object:
    return str(value) if type(value) is int else value


# Both go last in an `Annotated`, so that the limits before them reach the JSON schema.
AS_WHOLE = BeforeValidator(_whole)
AS_TEXT = BeforeValidator(_text)

Whole = Annotated[int, AS_WHOLE]
GameId = Annotated[str, Field(min_length=1, examples=["4821907731552013"]), AS_TEXT]
"""The engine finds no match for anything but 1 to 16 digits."""
