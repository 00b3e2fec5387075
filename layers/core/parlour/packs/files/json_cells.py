"""Step 1 for JSON and JSON Lines: strings, objects or rows, bare, in an object or under topics."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from parlour.errors import Coded
from parlour.packs.files.headings import kind_of
from parlour.packs.files.types import LONGEST_CELL, MOST_COLUMNS, Options, Row, Table, Unreadable

# A CSV cell opens with a quote too, and a numbered list may open with a bracket.
_OPENING = re.compile(r'(?:\s|//.*\n|```.*\n)*+(?:(\{|\[\s*+["\[\]{/])|["\[])')
_ENCODED_TRIVIA = re.compile(r'"correct_answer"(?s:.{0,500})(?:%20\w+%20|"bXVsdGlwbGU=")')
_PLAIN_LISTS = ("items", "list", "entries", "cards", "data", "results")
_TOO_DEEP = Coded("file_too_complex", "its JSON is nested too deeply.")


def is_json(text: str, suffix: str) -> bool:
    opening = _OPENING.match(text)
    return opening is not None and (bool(opening[1]) or suffix in (".json", ".jsonl", ".ndjson"))


def tables_of(text: str, options: Options) -> dict[str, Table]:
    """Each list in the file, under the keys that lead to it."""
    if '"response_code"' in text[:100] and _ENCODED_TRIVIA.search(text[:2000]):
        raise Unreadable(
            Coded(
                "questions_encoded",
                "its questions are encoded. Download them with the default encoding.",
            )
        )
    try:
        lists = dict(islice(_lists(_parsed(text, options), "", options), options.limits.rows + 1))
    except RecursionError as error:
        raise Unreadable(_TOO_DEEP) from error
    if not lists:
        raise Unreadable(
            Coded(
                "json_without_list",
                "it holds no phrases in a list. Put the entries between [ and ].",
            )
        )
    tables, total = {}, 0
    for path, groups in lists.items():
        items = (item for group in groups for item in _ungrouped(group))
        found = list(islice(items, options.limits.rows + 1))
        options.limits.check_rows(total := total + max(len(found), 1))
        if options.sheet is None or options.sheet.casefold() == path.casefold():
            options.limits.check_roughly(len(found))
        tables[path] = _table(found)
    return tables


def _parsed(text: str, options: Options) -> Any:
    decode = json.JSONDecoder(parse_int=str, parse_float=str, object_pairs_hook=_object).decode
    lines, values = [text], []
    if re.match(r'\s*+[\[{"].*[\]}"] *+\n\s*+[\[{"]', text):  # JSON Lines.
        options.limits.check_roughly(len(set(lines := text.split("\n"))))
    for number, line in enumerate(lines):
        try:
            values += [decode(line)] if line.strip() else []
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise Unreadable(
                Coded(
                    "bad_json",
                    f"line {number + error.lineno} is not valid JSON: {cause}.",
                    line=number + error.lineno,
                )
            ) from error
    return values if len(lines) > 1 else values[0]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(
            Coded(
                "json_key_twice",
                f"an object has the key {key[:40]!r} twice, so one value would be lost.",
                name=key[:40],
            )
        )
    return members


def _lists(value: Any, path: str, options: Options) -> Iterator[tuple[str, list[Any]]]:
    if len(path) > LONGEST_CELL:
        raise Unreadable(
            Coded(
                "file_too_complex",
                f"the keys that lead to a list are over {LONGEST_CELL:,} characters.",
            )
        )
    if not isinstance(value, dict) or _is_record(value):
        yield path, value if isinstance(value, list) else [value]
        return
    inner = {key: member for key, member in value.items() if isinstance(member, list | dict)}
    topics = [
        k for k in inner if isinstance(inner[k], list) and not (kind_of(k) or k in _PLAIN_LISTS)
    ]
    # Without hints to keep the topics apart, the user chooses one.
    if len(topics) == len(inner) > 1 and not (options.rule.classic or options.sheet):
        yield path, [inner]
        return
    for key, member in inner.items():
        if not _is_record(member):
            yield from _lists(member, f"{path}.{key}" if path else key, options)


def _is_record(value: Any) -> bool:
    """Whether it is one entry. A `title` beside a list is the title of that list."""
    if not isinstance(value, dict):
        return False
    own = [k.lower() for k, member in value.items() if _names_entry(k) and isinstance(member, str)]
    inner = [key for key, member in value.items() if isinstance(member, list | dict)]
    wraps = own == ["title"] and any(_names_entry(key) or not kind_of(key) for key in inner)
    return bool(own) and not wraps


def _names_entry(key: str) -> bool:
    return kind_of(key) in ("text", "answer", "question")


def _ungrouped(item: Any, depth: int = 0) -> Iterator[Any]:
    """The items of `{"Birds": [...]}` or `{"topic": "Birds", "words": [...]}`, or else the item."""
    if depth > 10:
        raise Unreadable(_TOO_DEEP)
    groups = []
    if isinstance(item, dict) and list in map(type, item.values()) and not _is_record(item):
        labels = [key for key, member in item.items() if isinstance(member, str)]
        label = min(labels, key=lambda key: (kind_of(key) != "topic", key == "id"), default=None)
        groups = [
            (item[label] if label else key, members)
            for key, members in item.items()
            if isinstance(members, list) and (not label or _names_entry(key) or key in _PLAIN_LISTS)
        ]
    if not groups:
        yield item
    for topic, members in groups:
        for inner in (each for member in members for each in _ungrouped(member, depth + 1)):
            record = inner if isinstance(inner, dict) else {"phrase": inner}
            yield {**record, "topic": record.get("topic", topic)}


def _table(items: list[Any]) -> Table:
    """The keys of objects name the columns. A list under a key fills a column for each value."""
    for item in items:  # `"choices": {"A": "Oak"}` gives a column for each choice.
        for key in ("choices", "options") if isinstance(item, dict) else ():
            if isinstance(item.get(key), dict):
                item |= item.pop(key)
    widths: Counter[str] = Counter()
    for key, member in (pair for item in items if isinstance(item, dict) for pair in item.items()):
        widths[key] = max(widths[key], len(member[:11]) if isinstance(member, list) else 1)
    columns = [(key, n) for key, width in widths.items() for n in range(width)][:MOST_COLUMNS]
    first = next(filter(_names_entry, widths), next(iter(widths), ""))
    rows = []
    for number, item in enumerate(items, 1):
        record = item if isinstance(item, dict) else {first: item}
        values = [_nth(record.get(key), n) for key, n in columns]
        values = values or (item[:MOST_COLUMNS] if isinstance(item, list) else [item])
        rows.append(Row(f"item {number}", [_text(value) for value in values]))
    return Table(rows, [key for key, _ in columns])


def _nth(value: Any, index: int) -> Any:
    values = value if isinstance(value, list) else [value]
    return values[index] if index < len(values) else None


def _text(value: Any) -> str:
    return str(value)[:LONGEST_CELL] if isinstance(value, str | bool) else ""
