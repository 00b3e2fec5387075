"""Step 1 for text: plain lists, CSV, flash cards, Markdown tables and Aiken questions."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise

from parlour.errors import Coded
from parlour.packs.export import is_export_header
from parlour.packs.files.headings import is_header, is_none
from parlour.packs.files.types import SAMPLE, Options, Question, Row, Table, Unreadable
from parlour.packs.files.writing import BULLET, NOT_AN_ENTRY
from parlour.packs.playable import Rule

_NAMED = {"tab": "\t", "colon": ":", "pipe": "|", "semicolon": ";", "comma": ",", "space": " "}
# How a program divides cells. In a sentence, a comma has a space or the line's end after it.
_SAVED = {"\t": r"\t", "|": r"\|", ";": r';[^\s"”]|; ?"', ",": r',(?!000\b)[^\s"”]|, ?"\S'}
# What people type between a word and its meaning, and the share of lines that raises the question.
_TYPED = dict.fromkeys(("-->", "<->", "->", "=>", "→", "↔", "::", "=", "|"), 0.2)
_TYPED |= dict.fromkeys((" - ", " – ", " — ", ": ", ";", " (", "  "), 0.3)
_TYPED |= dict.fromkeys((",", "/", ":", "–", "—", "-", " ["), 0.75)
_CLOSING = {"(": ")", "[": "]"}
_DECLARED = re.compile(r'"?sep=([,;:|\t])"?[,;\t ]*$', re.I | re.M)
_ANKI = re.compile(r"(?:#(?:separator|html|tags|columns|deck|notetype|guid)\b.*:.*\n)++")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_TABLE_RULE = re.compile(r"^(?=.*\|)[ |]*+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *+$", re.M)
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,2}|`)([^\s*_`|][^*_`|]{0,200})(?<! )\1(?!\w)")
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()]{1,300}\)")
_LETTERS = "ABCDEFGH"
_AIKEN = re.compile(r"^ *+[A-Z][.)] .*\n\s*+ANSWER: *+[A-Z] *+$", re.M | re.I)
_FOREIGN = {
    r"\A\s*+<(\?xml|!doctype|html|table)": "HTML or XML. Save it as text, CSV or xlsx.",
    r"^[ \t]*+(insert into \S++\s++(values\b|\()|create table (if not exists )?[^\s(]++\s*+\("
    r"|drop table (if exists )?\S+;|copy \S++ .{0,500}from stdin;)": "SQL. Export it as CSV.",
    r"^(::[^:\n]++::[^{}]{0,1000}+\{|[^{}\"\t\n]*+\{\s*+([=~#][^{}]++|(?-i:T|F|TRUE|FALSE))\})": (
        "in Moodle's GIFT format. Export the questions as Aiken, or save them as CSV."
    ),
    r"^#Q .*+\n\^ .*+\nA ": "in OpenTriviaQA's format. Save the questions as CSV.",
}


def table_of(text: str, suffix: str, options: Options) -> Table:
    top = text[:100_000]
    if is_export_header(top.partition("\n")[0].split(",")) and options.separator in (None, ","):
        options.limits.check_roughly(len(set(text.split("\n"))))
        return _divided(text, ",")._replace(header=0, exported=True)
    for pattern, kind in _FOREIGN.items():
        if not options.separator and re.search(pattern, top, re.I | re.M):
            raise Unreadable(Coded("unknown_format", f"it is {kind}"))
    if not options.separator and _AIKEN.search(top):
        options.limits.check_roughly(text.upper().count("\nANSWER:"))
        return Table(list(_aiken(text)), ["Question", "Correct answer(s)", *_LETTERS])
    options.limits.check_roughly(len(set(text.split("\n"))))
    if options.separator in (None, "|") and _TABLE_RULE.search(top):
        return _markdown(text)
    chosen = options.separator and _NAMED.get(options.separator.lower(), options.separator)
    settings = found[0] if (found := _ANKI.match(top[:2000]) or _DECLARED.match(top)) else ""
    mark, question = (chosen, None) if chosen else _separator(settings, top, suffix, options)
    # Blank lines in place of the settings keep the numbers of the others.
    table = _divided("\n" * settings.count("\n") + text[len(settings) :], mark)
    rows = [
        Row(place, [line], Coded("setting", "is a setting")) for place, line in _lines(settings)
    ] + table.rows
    return table._replace(rows=rows, names=_card_names(settings), question=question)


def _card_names(settings: str) -> list[str]:
    """Anki numbers the columns that hold its own ids and tags. The card is in the others."""
    names = ["front", "back"] if settings.startswith("#") else []
    for number in sorted(map(int, re.findall(r"column:(\d\d?)", settings))):
        names.insert(number - 1, "tags")
    return names


def _separator(
    settings: str, top: str, suffix: str, options: Options
) -> tuple[str, Question | None]:
    """The mark that the file declares or that a program wrote. A typed one raises a question."""
    body = top[len(settings) :]
    declared = re.search(r"(?:sep=|#separator:)(\w+|.)", settings.lower())
    if declared and (mark := _NAMED.get(declared[1], declared[1])) in body:
        return mark, None
    lines = [line[:1000] for line in body.split("\n") if line.strip()][:SAMPLE]
    for mark in _SAVED:
        if any(is_header(line.replace('"', "").split(mark)) for line in lines[:12]):
            return mark, None
    lines = [_QUOTED.sub('"_"', line) for line in lines if not NOT_AN_ENTRY.fullmatch(line)]
    marks = [
        m for m in _SAVED if 2 * sum(bool(re.search(_SAVED[m], x)) for x in lines) > len(lines)
    ]
    if len(marks) == 1 or "\t" in marks:
        return marks[0], None
    marks = marks or _typed_marks(lines)
    if not marks or (marks == [","] and suffix != ".csv" and all(map(_is_sentence, lines))):
        return "\t" if re.search(r"\S\t++\S", body) else "none", None
    if options.column or options.hint_column:
        return marks[0] if options.column or not is_none(options.hint_column) else "none", None
    message = Coded(
        "ask_separator",
        f"Its lines have {marks[0]!r}. Does that divide an answer from its hint?",
        text=marks[0],
    )
    return "none", Question("separator", message, [*marks, "none"])


def _is_sentence(line: str) -> bool:
    return " " in line.partition(",")[0] and not Rule(classic=True).fault(line)


def _typed_marks(lines: list[str]) -> list[str]:
    """The marks that may divide these lines, or may be part of the phrases."""
    lines = [BULLET.sub("", line.strip()) for line in lines if "\t" not in line.strip()]
    found: list[str] = []
    for mark, share in _TYPED.items():
        enough = max(share * len(lines), 1 if share == 0.2 else 2)
        name = mark.strip() or mark
        if sum(mark in line for line in lines) >= enough and name not in "".join(found):
            found.append(name)
    # A list of frequencies has a count after each word.
    counted = sum(bool(re.fullmatch(r"\S+ \d+", line)) for line in lines)
    return found or ([" "] if counted >= max(0.75 * len(lines), 2) else [])


def _lines(text: str) -> Iterator[tuple[str, str]]:
    return ((f"line {n}", line) for n, line in enumerate(text.split("\n"), 1) if line.strip())


def _divided(text: str, mark: str) -> Table:
    if is_none(mark):
        rows = (Row(place, [_unquoted(line.strip())]) for place, line in _lines(text))
        return Table(list(rows), separator="none")
    divide = _csv if mark in _SAVED else _cut
    return Table(list(divide(text, mark)), separator="tab" if mark == "\t" else mark)


def _unquoted(line: str) -> str:
    quoted = _QUOTED.fullmatch(line)
    return quoted[1].replace('""', '"') if quoted else line


def _cut(text: str, mark: str) -> Iterator[Row]:
    """Each line in two, at its first mark."""
    pattern = re.escape(mark := mark.strip() or mark)
    spaced = rf"(?<=\s){pattern}|{pattern}(?=\s)"
    # A word can have one of these inside it: `well-fed - not hungry`.
    inside = mark in ("-", "–", "/", ":") and re.search(rf"\w ?(?:{spaced}) ?\S", text[:100_000])
    divider = re.compile(spaced if inside else pattern)
    for place, line in _lines(text):
        whole = BULLET.sub("", line.strip())
        # From 1, because a line may open with the mark: `(to) run (correr)`.
        if found := divider.search(whole, 1):
            hint = whole[found.end() :].removesuffix(_CLOSING.get(mark, ""))
            yield Row(place, [whole[: found.start()].strip(), hint.strip()])
        else:
            yield Row(place, [line], skip=Coded("no_separator", f"has no {mark!r}", text=mark))


def _csv(text: str, mark: str) -> Iterator[Row]:
    lines = [line.rstrip(" ") + "\n" for line in text.rstrip().split("\n")]
    reader = csv.reader(lines, delimiter=mark, strict=True, skipinitialspace=True)
    while (first := reader.line_num + 1) <= len(lines):
        try:
            cells, broken = next(reader), False
        except csv.Error:  # The quotes are the writer's own: `"Hi," she said`.
            cells, broken = [_unquoted(cell.strip()) for cell in lines[first - 1].split(mark)], True
        row = Row(f"line {first}", cells)
        if first < reader.line_num:
            row = Row(f"lines {first}-{reader.line_num}", cells)
            if broken or any(re.search(rf"[{mark}]\S", cell.partition("\n")[2]) for cell in cells):
                row = row._replace(
                    fault=Coded("open_quote", "opens a quote that takes in the next row; close it")
                )
        if row.fault or row.filled():
            yield row


def _markdown(text: str) -> Table:
    rows: list[Row] = []
    header, inside, fault = None, False, None
    for place, line in _lines(text):
        plain = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", line.strip()))
        parts = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", plain))
        cells = [(_ESCAPED.sub(r"\1", part) if "\\" in part else part).strip() for part in parts]
        inside = inside and "|" in line
        if rows and _TABLE_RULE.fullmatch(line):
            header, inside = len(rows) - 1 if header is None else header, True
            same = rows[-1].cells == rows[header].cells
            fault = (
                None
                if same
                else Coded("second_table", "is in a second table, which has other columns")
            )
            rows[-1] = rows[-1]._replace(skip=Coded("header", "is a header"))
            rows.append(Row(place, cells, skip=Coded("under_header", "is the line under a header")))
        else:
            rows.append(
                Row(
                    place,
                    cells,
                    None if inside else Coded("outside_table", "is outside the table"),
                    fault,
                )
            )
    return Table(rows, header=header, separator="|")


def _aiken(text: str) -> Iterator[Row]:
    """A question on one line, choices from `A.` or `A)`, and then `ANSWER: B`."""
    unanswered = Coded("unfinished_question", "is not a question with choices and an ANSWER line")
    start, cells, fault = "", list[str](), None
    for number, (above, line) in enumerate(pairwise(map(str.strip, ["", *text.split("\n")])), 1):
        letter = _LETTERS[len(cells) - 2 :][:1]
        if cells and line.upper().startswith("ANSWER:"):
            yield Row(start, [cells[0], line[7:].strip(), *cells[2:]], fault=fault)
            cells = []
        elif cells and line.upper().startswith((f"{letter}. ", f"{letter}) ")):
            cells.append(line[3:])
        elif line:
            if cells:
                yield Row(start, cells, fault=unanswered)
            fault = (
                Coded("question_cut", "may be only the end of a question")
                if above and len(cells) == 2
                else None
            )
            start, cells = f"line {number}", [line, ""]
    if cells:
        yield Row(start, cells, fault=unanswered)
