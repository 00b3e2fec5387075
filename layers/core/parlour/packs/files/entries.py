"""Step 3: every row becomes an entry, a repeat, a skip or a fault."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from parlour.errors import Coded, reworded
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.packs.files.headings import bare
from parlour.packs.files.roles import Layout
from parlour.packs.files.types import LONGEST_CELL, Line, Options, Question, Row, Table, numbers_in
from parlour.packs.files.writing import clean, composed, other_answers, unnumbered
from parlour.packs.playable import MOST_ALSO, Entry, languages_for
from parlour.packs.progress import Progress, tracked
from parlour.spreadsheets import from_text

# UTF-8 taken for a code page, or a capital where another code page has a small letter.
_GARBLED = re.compile(
    "[ÃÂĂ][\xa1-\xbf]|â€|√[†°®©¨≠±≤≥∫º∂§ßü]|‚Ä|├|ÔÇ|\ufffd|[a-z][À-ÖØ-ÞŠŽŒŸ](?![A-Z])"
)
_ALL_ACCENTS = re.compile("[^A-Za-z]*?[À-ÖØ-öø-ɏ]{4}[^A-Za-z]*")
_MISREAD = Coded("garbled", "has letters garbled by a wrong encoding")
_ONLY_ACCENTS = Coded(
    "only_accents", "has only accented letters, as Cyrillic or Greek has in a wrong encoding"
)


def lines_of(table: Table, layout: Layout, options: Options, progress: Progress) -> list[Line]:
    """Exactly one line for each row."""
    reader, rows = _EntryReader(layout, options, table), list(table.rows)
    if (top := layout.header) is not None:
        rows[:top] = [
            row._replace(skip=row.skip or Coded("above_header", "is above the header"))
            for row in rows[:top]
        ]
        # Two files that were joined together have the header twice.
        for n in [top] if table.exported else range(top, len(rows)):
            if rows[n].cells == rows[top].cells:
                rows[n] = rows[n]._replace(skip=Coded("header", "is the header"))
    used = [row for row in rows if not row.skip]
    columns = [*layout.having("text"), *layout.having("hint")]
    options.limits.check_phrases(len({tuple(map(row.cell, columns)) for row in used}))
    texts = iter(reader.texts(used))
    return [
        Line(row.place, row.cells, "skip", row.skip) if row.skip else reader.line(row, next(texts))
        for row in tracked(progress, "Checking lines", rows)
    ]


class _EntryReader:
    def __init__(self, layout: Layout, options: Options, table: Table) -> None:
        self._rule, self._exported = options.rule, table.exported
        # In CSV and Markdown, a separator inside a cell shifts the cells after it.
        width = max(layout.width, max(layout.roles) + 1)
        self._width = width if table.separator in (",", ";", "|") else None
        self._text, self._hint, self._correct = (
            next(iter(layout.having(role)), None) for role in ("text", "hint", "correct")
        )
        self._also, self._wrong = layout.having("also"), layout.having("wrong")
        self._labels = {n: bare(layout.names[n])[-1] for n in layout.having("choice")}
        # Only Kahoot's heading says that numbers count from 1, and are not the answers themselves.
        self._numbered = any(name.lower().startswith("correct answer(s)") for name in layout.names)
        # A question may be about `<b>`, and its answer may be `- 4`.
        self._quiz = "question" in layout.kinds
        self._seen: dict[Hashable, str] = {}

    def texts(self, rows: list[Row]) -> list[str]:
        texts = [self._cell(row, self._text) for row in rows]
        return texts if self._exported or self._quiz else unnumbered(texts)

    def line(self, row: Row, text: str) -> Line:
        entry = self._entry(row, text)
        fault: str | None = row.fault
        if self._labels and not fault:
            if not entry.hint and not any(row.cell(n).strip() for n in self._labels):
                return Line(row.place, row.cells, "skip", Coded("no_question", "has no question"))
            entry, fault = self._with_choices(row, entry)
        entry = Entry(entry.text) if self._rule.classic else entry
        if fault := fault or self._too_wide(row) or self._fault(entry):
            return Line(row.place, row.cells, "fault", fault, entry)
        if (key := self._rule.repeat_key(entry)) in self._seen:
            return Line(
                row.place,
                row.cells,
                "repeat",
                Coded("repeat", f"repeats {self._seen[key]}", line=numbers_in(self._seen[key])[0]),
                entry,
            )
        self._seen[key] = row.place
        return Line(row.place, row.cells, "entry", None, entry)

    def _cell(self, row: Row, column: int | None) -> str:
        if not (cell := row.cell(column)[:LONGEST_CELL]):
            return ""
        return composed(from_text(cell)) if self._exported else clean(cell, not self._quiz)

    def _values(self, row: Row, columns: list[int]) -> list[str]:
        values = [self._cell(row, column) for column in columns]
        if len(values) == 1 and not self._exported:  # One column may hold several.
            values = re.split(r" ?[;|] ?", values[0])
        return list(dict.fromkeys(filter(None, values)))

    def _entry(self, row: Row, text: str) -> Entry:
        also, wrong = self._values(row, self._also), self._values(row, self._wrong)
        hint = self._cell(row, self._hint) or None
        filled = [] if self._exported or wrong else other_answers(text)
        # Other answers would stop a pack of plain phrases from paying coins.
        if filled and (hint or not (self._rule.may_pay and self._rule.may_be_staked(Entry(text)))):
            filled = [form for form in filled if form not in also]
            also += filled[: max(MOST_ALSO - len(also), 0)]
        return Entry(text, hint, tuple(also), tuple(wrong))

    def _with_choices(self, row: Row, entry: Entry) -> tuple[Entry, Coded | None]:
        """The correct column names the right choices by their labels, or one by its whole text."""
        given = self._cell(row, self._correct).lower()
        choices = {n: text for n in self._labels if (text := self._cell(row, n))}
        labels = set(re.split(r" ?[,;] ?", given))
        right = [text for n, text in choices.items() if self._labels[n] in labels]
        same = [text for text in choices.values() if text.lower() == given]
        if len(right) != len(labels) or not (self._numbered or (given[0].isalpha() and not same)):
            right = same[:1] if len(given) > 1 else []  # One character could be a label or a text.
        if not right:
            return entry, Coded(
                "unclear_choice",
                f"has the answer {given[:40]!r}, which does not plainly name one choice",
                text=given[:40],
            )
        wrong = tuple(text for text in dict.fromkeys(choices.values()) if text not in right)
        return Entry(right[0], entry.hint, (*right[1:], *entry.also), wrong), None

    def _too_wide(self, row: Row) -> str | None:
        if not self._width or not "".join(row.cells[self._width :]).strip():
            return None
        return Coded(
            "too_many_cells",
            f"has too many cells: {len(row.cells)}, not {self._width}; put quotes round a cell",
            count=len(row.cells),
            most=self._width,
        )

    def _fault(self, entry: Entry) -> str | None:
        if not entry.text:
            return Coded("no_phrase", "has no phrase")
        if re.search(r"\{\{c\d++::", entry.text):
            return Coded("cloze", "is a cloze card; write it as a front and a back")
        if entry.wrong and not (entry.hint or self._exported):
            return Coded("no_question", "has wrong choices but no question")
        written = " ".join((entry.text, entry.hint or "", *entry.also, *entry.wrong))
        if not self._exported and not written.isascii():
            if _ALL_ACCENTS.fullmatch(entry.text[:100]):
                return _ONLY_ACCENTS
            if _GARBLED.search(written):
                return _MISREAD
        return self._rule.entry_fault(entry)


def language_question(lines: Sequence[Line], assumed: str, downloaded: bool) -> Question | None:
    """Asks if the answers plainly have letters that the assumed language would lose."""
    if downloaded:
        message = Coded(
            "ask_pack_language",
            "A downloaded pack does not hold its language. Which language is it in?",
        )
        return Question("language", message, list(ALPHABETS))
    texts = [line.entry.text for line in lines if line.entry]
    foreign = [text for text in texts if not text.isascii() and _letters(text)]
    if len(texts) > 20 * len(foreign) - 15:  # One `jalapeño` does not make a list Spanish.
        return None
    # French and Spanish write `ç` and `ó`, but only Turkish and Polish have keys for them.
    letters = _letters("".join(foreign)) - set("ÇÓ")
    # They also write `ü`, so it does not make their own lists German.
    letters -= {*ALPHABETS[assumed].letters, *("Ü" if assumed in ("es", "fr") else "")}
    scores = Counter({code: len(letters & set(a.letters)) for code, a in ALPHABETS.items()})
    choices = [code for code, score in scores.most_common(4) if score]
    if 2 * sum(line.reason == _ONLY_ACCENTS for line in lines) > len(texts):
        choices = ["ru", "uk", "el"]
    message = Coded(
        "ask_language",
        f"Its answers have letters that {ALPHABETS[assumed].name} does not have. "
        "Which language are they in?",
    )
    return Question("language", message, [*choices, assumed]) if choices else None


def _letters(text: str) -> set[str]:
    return {letter.upper() for letter in set(text) if letter.isalpha() and not letter.isascii()}


def explained(line: Line, options: Options) -> str:
    """The fault, with the option that would let the line in. Too slow for every line of a file."""
    rule, spell, text = options.rule, options.spell, line.entry.text if line.entry else ""
    pack = [f"{spell('pack')} NAME"] if rule.classic else []
    if line.reason == _MISREAD:
        return reworded(_MISREAD, f"{_MISREAD}; set {spell('encoding')}, or type them again")
    if line.reason == _ONLY_ACCENTS:
        needed = [*pack, f"{spell('language')} ru, uk or el"]
        return reworded(_ONLY_ACCENTS, f"{_ONLY_ACCENTS} (use {' with '.join(needed)})")
    if line.reason == rule.fault(text) and (languages := languages_for(text)):
        language = f"{spell('language')} {' or '.join(languages[:3])}"
        needed = pack if rule.alphabet.language in languages else [*pack, language]
        said = f"{line.reason} (use {' with '.join(needed)})"
        return Coded("other_language", said, languages=languages[:3])
    return line.reason or ""
