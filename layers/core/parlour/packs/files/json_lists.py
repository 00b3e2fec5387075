"""JSON and JSON Lines: lists of strings, objects or rows, bare or inside an object."""

import json
import re
from collections.abc import Iterator
from typing import Any

from parlour_cli.phrase_files.entries import SAMPLE, Row, Unreadable, require_few
from parlour_cli.phrase_files.tables import has_phrases, is_heading

_SUFFIXES = (".json", ".jsonl", ".ndjson")
_OPENING = re.compile(r'(?:\s|//.*\n)*+(\{|\[\s*["\[\]{/]|(["\[]))')
_TOKEN = re.compile(
    r'(?P<string>"(?:[^"\\\n]|\\.)*+"?)(?P<key>\s*:)? | //.* | ,(?=\s*[\]}])', re.VERBOSE
)
_BETWEEN = re.compile(r"[\s,]*")
_MOST_KEYS = 100


def is_json(text: str, suffix: str) -> bool:
    opening = _OPENING.match(text)
    # A CSV cell opens with a quote too, and a numbered list may open with a bracket.
    return opening is not None and (opening[2] is None or suffix in _SUFFIXES)


def lists(text: str) -> dict[str, list[Row]]:
    """Each list in the file, under the keys that lead to it."""
    try:
        values = list(_values(_with_line_numbers(text)))
        return dict(_find(values[0] if len(values) == 1 else values, ""))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Unreadable(f"line {error.lineno} is not valid JSON: {cause}.") from error
    except RecursionError as error:
        raise Unreadable("its JSON is nested too deeply.") from error


def _with_line_numbers(text: str) -> str:
    """Open each string value with `<line>:`, as the parser keeps no positions.

    Comments and trailing commas, which files edited by hand often have, go in the same pass.
    """
    line, position = 1, 0

    def rewrite(token: re.Match[str]) -> str:
        nonlocal line, position
        if token["key"] or not token["string"]:
            return token[0] if token["key"] else ""
        line += text.count("\n", position, token.start())
        position = token.start()
        return f'"{line}:{token[0][1:]}'

    return _TOKEN.sub(rewrite, text)


def _values(text: str) -> Iterator[Any]:
    # Numbers are never phrases, and `float` takes one of any length.
    decoder = json.JSONDecoder(parse_int=float)
    position = 0
    while (gap := _BETWEEN.match(text, position)) and gap.end() < len(text):
        value, position = decoder.raw_decode(text, gap.end())
        yield value


def _find(value: Any, path: str) -> Iterator[tuple[str, list[Row]]]:
    if not isinstance(value, dict):
        yield path, _rows(value if isinstance(value, list) else [value])
        return
    members = list(value.values())
    if all(map(_is_record, members)):  # Records under their ids.
        yield path, _rows(members)
        return
    inner = [
        found
        for key, member in value.items()
        if isinstance(member, list | dict)
        for found in _find(member, f"{path}.{key}" if path else key)
    ]
    if any(has_phrases(rows) for _, rows in inner) or (inner and not _is_record(value)):
        yield from inner
    else:
        yield path, _rows([value] if _is_record(value) else members)


def _is_record(value: Any) -> bool:
    return isinstance(value, dict) and any(
        is_heading(key) and isinstance(member, str) for key, member in value.items()
    )


def _rows(items: list[Any]) -> list[Row]:
    """Items as a table. Objects' keys become its header, which has no place in the file."""
    require_few(len(items))
    objects = [item for item in items[:SAMPLE] if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for item in objects for key in item))[:_MOST_KEYS]
    phrase_key = next(filter(is_heading, keys), keys[0] if keys else None)
    rows = [Row("", keys)] if keys else []
    for number, item in enumerate(items, 1):
        if keys:
            record = item if isinstance(item, dict) else {phrase_key: item}
            rows.append(_row(number, [record.get(key) for key in keys], keys.index(phrase_key)))
        else:
            rows.append(_row(number, item if isinstance(item, list) else [item], 0))
    return rows


def _row(number: int, values: list[Any], likeliest: int) -> Row:
    parts = [value.partition(":") if isinstance(value, str) else ("", "", "") for value in values]
    lines = [line for line, _, _ in (*parts[likeliest : likeliest + 1], *parts) if line]
    cells = [text for _, _, text in parts]
    place = f"line {lines[0]}, item {number}" if lines else f"item {number}"
    return Row(place, cells, None if lines else "has no phrase")
