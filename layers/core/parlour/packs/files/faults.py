"""What is wrong with a line, and what its owner can do about it."""

import re
from collections import Counter
from collections.abc import Iterable

from parlour.packs.files.entries import Line, Options
from parlour.packs.playable import Rule, languages_for

# UTF-8 taken for a code page, or a capital where another code page has a small letter.
_GARBLED = re.compile(
    "[ÃÂĂ][\xa1-\xbf]|â€|√[†°®©¨≠±≤≥π∫º∂§ßü]|‚Ä|├|ÔÇ|\ufffd|[a-z][À-ÖØ-ÞŠŽŒŸ](?![A-Z])"
)
_LATIN = re.compile("[À-ÖØ-öø-ɏ]")
_A_TO_Z = re.compile("[A-Za-z]")
_MISREAD = "has letters garbled by a wrong encoding"
_ONLY_ACCENTS = "has only accented letters, as Cyrillic or Greek has in a wrong encoding"


def fault_of(text: str, hint: str | None, rule: Rule) -> str | None:
    if not text:
        return "has no phrase"
    if not _A_TO_Z.search(text) and any(
        letter.upper() not in rule.alphabet.letters for letter in _LATIN.findall(text)
    ):
        return _ONLY_ACCENTS
    if _GARBLED.search(text) or (hint and _GARBLED.search(hint)):
        return _MISREAD
    return rule.fault(text) or (rule.hint_fault(hint) if hint else None)


def explained(line: Line, options: Options) -> str:
    """The fault, with the option that would let the line in. Too slow for every line of a file."""
    rule, spell = options.rule, options.spell
    pack = [f"{spell('pack')} NAME"] if rule.classic else []
    if line.fault == _MISREAD:
        return f"{line.fault}; give {spell('encoding')}, or type them again"
    if line.fault == _ONLY_ACCENTS:
        needed = [*pack, f"{spell('language')} ru, uk or el"]
    elif line.fault == rule.fault(line.text) and (languages := languages_for(line.text)):
        language = f"{spell('language')} {' or '.join(languages[:3])}"
        needed = pack if rule.alphabet.language in languages else [*pack, language]
    else:
        return str(line.fault)
    return f"{line.fault} (use {' with '.join(needed)})"


def counts_by_cause(lines: Iterable[Line]) -> list[tuple[str, int]]:
    return Counter(_cause(line.fault) for line in lines if line.fault).most_common()


def _cause(fault: str) -> str:
    """A fault without the particulars of its line."""
    general = re.sub(r"^has .*?, which", "has a character that", fault)
    return re.sub(r"^has \d+ cells .*", "has too many cells", re.split("[:;]", general)[0])
