"""The pydantic base classes, and the one way that input is checked against them."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel
from pydantic_core import ErrorDetails

from parlour.errors import Coded, Fault, Invalid, reworded

T = TypeVar("T")

_MOST_FAULTS = 10
_LONGEST_TEXT = 200
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


class Model(BaseModel):
    """Data that the server builds, such as a view: snake_case in Python, camelCase in JSON."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        json_schema_serialization_defaults_required=True,
        # An error that is logged must not quote a password or a seed.
        hide_input_in_errors=True,
        # A cold start then pays only for the models that its route uses.
        defer_build=True,
    )


class Input(Model):
    """Data that a client sends, such as a move. Types are strict, and unknown fields refused."""

    model_config = ConfigDict(strict=True, extra="forbid", validate_by_name=False, frozen=True)


def is_none(value: object) -> bool:
    """For `exclude_if`, on a field that is left out rather than written as null."""
    return value is None


def is_empty(value: object) -> bool:
    """For `exclude_if`, on a flag, count or list that is left out while it is empty."""
    return not value


def checked(validate: Callable[[Any], T], data: Any, *, under: str = "") -> T:
    """Run a pydantic validator, and raise `Invalid` without quoting the input's values."""
    try:
        return validate(data)
    except ValidationError as error:
        first, *others = (_fault(e, under) for e in error.errors()[:_MOST_FAULTS])
        raise Invalid(first.path, first.message, *others) from None


def _fault(error: ErrorDetails, under: str) -> Fault:
    path = ".".join(str(part) for part in (under, *error["loc"]) if part != "")
    message = _message(error)
    return Fault(_printable(path), reworded(message, _printable(message)))


def _message(error: ErrorDetails) -> str:
    """pydantic's kinds of fault are its own to change, so they get codes of ours."""
    message = error["msg"].removeprefix("Value error, ")
    match error["type"], error.get("ctx", {}):
        case "value_error" | "assertion_error", {"error": Exception(args=[Coded() as own])}:
            return own
        case "value_error" | "assertion_error", _:
            return message
        case "missing", _:
            return Coded("missing", message)
        case "extra_forbidden", _:
            return Coded("unknown_field", "Unknown field")
        case "model_type", _:
            return Coded("invalid", "Input should be a JSON object")
        case "int_type" | "int_parsing" | "int_from_float", _:
            return Coded("not_whole", message)
        case "string_pattern_mismatch", _:
            return Coded("bad_character", message)
    return _over_a_limit(error, message) or Coded("invalid", message)


def _over_a_limit(error: ErrorDetails, message: str) -> Coded | None:
    match error["type"], error.get("ctx", {}):
        case "string_too_short", {"min_length": least}:
            return Coded("too_short", message, least=least)
        case "string_too_long", {"max_length": most}:
            return Coded("too_long", message, most=most)
        case "too_short", {"min_length": least}:
            return Coded("too_few", message, least=least)
        case "too_long", {"max_length": most}:
            return Coded("too_many", message, most=most)
        case "greater_than_equal", {"ge": int(least)}:
            return Coded("too_small", message, least=least)
        case "less_than_equal", {"le": int(most)}:
            return Coded("too_large", message, most=most)
    return None


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text[:_LONGEST_TEXT])
