"""What a name, a title, an e-mail address and a password may be, on every route and command."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field

from parlour.errors import Coded
from parlour.mail.addresses import has_encoded_word
from parlour.model import Input
from parlour.players.characters import bare

_NAME = "[A-Za-z0-9_.-]{2,32}"
_EMAIL = re.compile(r"[^@\s<>(),;:\\\"]+@[^@\s<>(),;:\\\".]+(\.[^@\s<>(),;:\\\".]+)+")
_LONGEST_EMAIL = 254
_LONGEST_TITLE = 100
_LONGEST_REASON = 300
_LONGEST_DISPLAY_NAME = 32
# Letters, marks and symbols that draw nothing.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e0fff]"
)


def _name(text: str) -> str:
    if not re.fullmatch(_NAME, text := text.strip()):
        raise ValueError(
            Coded(
                "bad_username",
                "Use 2 to 32 ASCII letters, digits, '_', '-' or '.'",
                least=2,
                most=32,
            )
        )
    return text


def _email(text: str) -> str:
    text = text.strip()
    if len(text) > _LONGEST_EMAIL or not text.isprintable() or not _EMAIL.fullmatch(text):
        raise ValueError(
            Coded(
                "bad_email",
                f"Use an address like name@example.com, up to {_LONGEST_EMAIL} characters",
            )
        )
    if has_encoded_word(text):
        raise ValueError(Coded("bad_email", "Use an address that does not contain '=?'"))
    return unicodedata.normalize("NFC", text)


def _has_hidden(text: str) -> bool:
    """Control and format characters can turn text round, or make two names look the same."""
    kinds = set(map(unicodedata.category, text))
    return bool(kinds & {"Cc", "Cf", "Cs", "Zl", "Zp"} or _BLANK.search(text))


def _display_name(text: str) -> str:
    text = unicodedata.normalize("NFC", text.strip())
    if _has_hidden(bare(text)) or (text and unicodedata.category(text[0]).startswith("M")):
        raise ValueError(Coded("hidden_character", "Use only characters that can be seen"))
    text, most = " ".join(text.split()), _LONGEST_DISPLAY_NAME
    return _within(text, most, f"Use 1 to {most} characters")


def _line(text: str, longest: int) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    # A title identifies nobody, so a joiner may stand anywhere in it.
    seen = bare(text).replace("\u200c", "").replace("\u200d", "").strip()
    said = f"Use 1 to {longest} characters that can be seen"
    if text and (_has_hidden(seen) or not seen):
        raise ValueError(Coded("hidden_character", said))
    return _within(text, longest, said)


def _within(text: str, most: int, said: str) -> str:
    if not 1 <= len(text) <= most:
        raise ValueError(Coded("too_long", said, most=most) if text else Coded("missing", said))
    return text


# Bounded before it is normalised, which takes the square of the time for a run of accents.
_Short = Annotated[str, Field(max_length=400)]
DisplayName = Annotated[
    _Short,
    AfterValidator(_display_name),
    Field(examples=["Mary Ann"], description="1 to 32 characters that can be seen, in any script."),
]
Title = Annotated[
    _Short,
    AfterValidator(lambda text: _line(text, _LONGEST_TITLE)),
    Field(examples=["Week 3"], json_schema_extra={"minLength": 1, "maxLength": _LONGEST_TITLE}),
]
Reason = Annotated[
    _Short,
    AfterValidator(lambda text: _line(text, _LONGEST_REASON)),
    Field(
        examples=["A rude name"], json_schema_extra={"minLength": 1, "maxLength": _LONGEST_REASON}
    ),
]
Name = Annotated[
    str,
    AfterValidator(_name),
    Field(examples=["ada"], json_schema_extra={"pattern": rf"^\s*{_NAME}\s*$"}),
]
Email = Annotated[
    str,
    AfterValidator(_email),
    Field(examples=["ada@example.com"], json_schema_extra={"format": "email"}),
]
NewPassword = Annotated[str, Field(min_length=8, max_length=128, examples=["correct horse"])]
# The rule on a password's length applies only to a new one. These bounds only limit the input.
Password = Annotated[str, Field(min_length=1, max_length=1024, examples=["correct horse"])]
IdToken = Annotated[
    str,
    Field(
        pattern=r"^[\x21-\x7e]+$",
        max_length=16_384,
        examples=["eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiI0MiJ9.c2lnbmF0dXJl"],
        description="An ID token of the server's OpenID Connect provider.",
    ),
]
Login = Annotated[
    str,
    Field(
        min_length=1,
        max_length=320,
        examples=["ada"],
        description="The username or the e-mail address.",
    ),
]


class NewAccount(Input):
    username: Name
    password: NewPassword
    email: Email | None = None
