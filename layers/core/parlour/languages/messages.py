"""What the server writes for a player to read, in their language."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from parlour.languages import ENGLISH

_FOLDER = Path(__file__).parent
# The web client's build files our messages under this context, apart from its own.
_CONTEXT = "server"
_LONGEST_HEADER = 400
_RANGE = re.compile(r"([a-z]{2,3}(?:-[a-z0-9]+)*)(?:;q=(1(?:\.0*)?|0(?:\.\d*)?))?")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Message(NamedTuple):
    """An English text, with `{name}` for each value. It may use no other ICU syntax.

    `web/lingui.config.ts` finds each one in the source, so give it one literal with no escapes.
    Comment lines just above it reach the translator.
    """

    english: str

    def worded(self, language: str, **values: object) -> str:
        """In English if the language has no translation of it."""
        text = translations(language).get(self.english, self.english)
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)


@cache
def languages() -> frozenset[str]:
    return frozenset([ENGLISH, *(path.stem for path in _FOLDER.glob("*.po"))])


def best_language(accepted: str | None) -> str:
    """The language that we have and an `Accept-Language` header likes best, or else English."""
    ours, weights = {code.lower(): code for code in languages()}, dict[str, float]()
    for part in (accepted or "")[:_LONGEST_HEADER].lower().replace(" ", "").split(","):
        if found := _RANGE.fullmatch(part):
            tag, weight = found[1], float(found[2] or 1)
            if weight and (code := ours.get(tag) or ours.get(tag.partition("-")[0])):
                weights[code] = max(weight, weights.get(code, 0))
    return max(weights, key=weights.__getitem__, default=ENGLISH)


@cache
def translations(language: str) -> dict[str, str]:
    """Empty for a language that has gone, which a stored room may still name."""
    if language == ENGLISH or language not in languages():
        return {}
    import polib  # Few requests need it.

    entries = polib.pofile(str(_FOLDER / f"{language}.po")).translated_entries()
    return {entry.msgid: entry.msgstr for entry in entries if entry.msgctxt == _CONTEXT}
