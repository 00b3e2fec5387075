"""From bytes to text with one kind of line end."""

import codecs
import re

from parlour.errors import Coded
from parlour.packs.files.types import Options, Unreadable

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Python has other codecs, such as punycode, which no file is saved in and which can take minutes.
_OF_FILES = (
    *("ascii", "utf-8", "utf-16", "utf-32", "cp", "iso", "mac-", "koi8", "hp-", "kz", "ptcp"),
    *("big5", "euc", "gb", "johab", "shift_jis", "tis-"),
)
# What Excel and Notepad write where each language is spoken. A list is short, so every further
# candidate is one more way to misread it.
_WESTERN = ("cp1252", "mac_roman")
_RARER = ("cp850", "cp1250")  # Only with a few accents to go by.
_FOUR_ACCENTS = re.compile(rb"(?:[^\x80-\xff]*+[\x80-\xff]){4}")
_LEGACY = {
    "es": ("cp1252",),
    "pl": ("cp1250", "iso8859_2"),
    "tr": ("cp1254",),
    "ru": ("cp1251", "koi8_r"),
    "uk": ("cp1251", "koi8_u"),
    "el": ("cp1253",),
}
# A space stands in for lines of ASCII, which tell chardet nothing. One also goes before a file's
# first letters, or it would take "BMW" for the start of a bitmap.
_PLAIN = re.compile(rb"(?m)^(?:[\x01-\t\v-\x7f]*+\n|[\x01-\x7f]++\Z)++|\A(?=[ -~]{2})")
_ACCENTED = re.compile(r"[^\x00-\x7f]")


def to_text(data: bytes, options: Options) -> tuple[str, str, list[str]]:
    """The text, its encoding, and a note if that is only a guess."""
    encoding = options.encoding or _detect(data, options)
    option = options.spell("encoding")
    try:
        if not codecs.lookup(encoding).name.startswith(_OF_FILES):
            raise LookupError(encoding)
        text = data.decode(encoding)
    except UnicodeError as error:
        message = Coded(
            "wrong_encoding",
            f"it is cut short, or is not {encoding} text. Save it again, or give {option}.",
        )
        raise Unreadable(message, "encoding") from error
    except (LookupError, ValueError) as error:
        raise Unreadable(
            Coded("wrong_encoding", f"{encoding!r} is not a known encoding."), "encoding"
        ) from error
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    options.limits.check_rows(text.count("\n"))
    notes: list[str] = []
    if not options.encoding and encoding not in _UNICODE and (first := _ACCENTED.search(text)):
        number = text.count("\n", 0, first.start()) + 1
        line = text[text.rfind("\n", 0, first.start()) + 1 :][:100].partition("\n")[0]
        notes.append(
            Coded(
                "encoding_guessed",
                f"The file is not UTF-8, so it was read as {encoding}. "
                f"If line {number} should not read {line!r}, give {option}.",
                name=encoding,
                line=number,
                text=line,
            )
        )
    return text, encoding, notes


def _detect(data: bytes, options: Options) -> str:
    import chardet  # Slow to import, and a workbook does not need it.

    sample = _PLAIN.sub(b" ", data)
    western = _WESTERN + _RARER if _FOUR_ACCENTS.match(sample) else _WESTERN
    legacy = _LEGACY.get(options.rule.alphabet.language, western)
    encoding = chardet.detect(
        sample,
        max_bytes=len(sample) + 1,
        include_encodings=(*_UNICODE, *legacy),
        no_match_encoding=legacy[0],
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise Unreadable(
            Coded(
                "not_text",
                "it is not text, by the look of it. Save it as text, CSV or xlsx, or if it is text "
                f"give {options.spell('encoding')}, such as utf-8.",
            ),
            "encoding",
        )
    return encoding
