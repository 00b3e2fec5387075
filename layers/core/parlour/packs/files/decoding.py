"""From bytes to text with one kind of line end."""

import codecs
import re

from parlour_cli.phrase_files.entries import Unreadable, require_few

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel writes on Windows, on a Mac, for MS-DOS and in Central Europe. The first wins a tie.
_LEGACY = ("cp1252", "mac_roman", "cp850", "cp1250")
# What a wrong code page makes of accents: symbols, capitals or marks inside words, lone letters.
_ODD = re.compile(
    r"""[^\w\s -~‘’“”«»–—…¿¡•] | [ƒˆªºµ¹²³¼½¾ÐÞðþ]
      | (?<=[a-z])[À-ÞŠŽŒŸ] | (?<=\s)[À-ÞŠŽŒŸäçêëîïü](?=\s) | (?<=\w)[‘“”«»•¿¡…](?=\w)
      | (?<=[a-z])[‘“•¿¡] | (?<=[a-z])[íÕ](?=(?:s|t|ll|ve|re)\b)""",
    re.VERBOSE,
)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_SNIFF = 4096
_JUDGED = 100_000


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    notes: list[str] = []
    if encoding := encoding or _wide_encoding(data):
        text = _decode_as(data, encoding)
    elif len(_CONTROL.findall(data[:_SNIFF])) > len(data[:_SNIFF]) / 16:
        raise Unreadable("it is not text. Save it as text, CSV or xlsx.")
    else:
        text, notes = _decode_narrow(data.removeprefix(codecs.BOM_UTF8))
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    require_few(text.count("\n"))
    return _FENCE.sub("", text), notes


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin text in UTF-16 shows as a zero in every other byte.
    even, odd = data[:_SNIFF:2], data[1:_SNIFF:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and 0 not in low:
            return encoding
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError as error:
        raise Unreadable(f"{encoding!r} is not a known encoding.") from error
    except UnicodeError as error:
        raise Unreadable(f"it is cut short, or is not {encoding} text ({error}).") from error


def _decode_narrow(data: bytes) -> tuple[str, list[str]]:
    if _is_utf8(data):
        return data.decode(), []
    # Line by line, as a file that two programs have added to may be in two encodings.
    require_few(max(data.count(b"\n"), data.count(b"\r")))
    lines = data.splitlines()
    legacy = {number: line for number, line in enumerate(lines) if not _is_utf8(line)}
    sample = b"\n".join(legacy.values())[:_JUDGED]
    encoding = min(_LEGACY, key=lambda name: len(_ODD.findall(sample.decode(name, "replace"))))
    texts = [
        line.decode(encoding if number in legacy else "utf-8", "replace")
        for number, line in enumerate(lines)
    ]
    first = next(iter(legacy))
    note = (
        f"The file is not UTF-8, so it was read as {encoding}. "
        f"If line {first + 1} should not read {texts[first][:100]!r}, give --encoding."
    )
    return "\n".join(texts), [note]


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
