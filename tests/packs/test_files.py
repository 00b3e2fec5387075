import io
import json
import zipfile

import pytest

from parlour.games.phrase.alphabets import ALPHABETS
from parlour.packs import files
from parlour.packs.files import faults, reader
from parlour.packs.playable import Rule

SMALL = files.Limits(megabytes=4, rows=50_000, phrases=1000, unpacked_megabytes=1, xml_tags=1000)
HINTED = [("Bite the bullet", "To face a hard thing bravely"), ("Cold feet", "A loss of nerve")]
ROWS = "".join(f"{text},{hint}\n" for text, hint in HINTED)
TOPICS = {"Fruit": ["plum", "pear"], "Trees": ["oak"]}
BY_TOPIC = [("plum", "Fruit"), ("pear", "Fruit"), ("oak", "Trees")]


def read(content, language="en", classic=False, **choices):
    options = files.Options(Rule(ALPHABETS[language], classic), SMALL, **choices)
    listing = files.read(content.encode() if isinstance(content, str) else content, options)
    return [
        faults.explained(line, options) if line.fault else (line.text, line.hint)
        for line in listing.lines
    ]


def workbook_of(text):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("idiom,meaning\n" + ROWS, HINTED),
        (ROWS, HINTED),
        ("id,title,category\n1,2001: A Ride,Film", [("2001: A Ride", "Film")]),
        ("hint;word\nA tree;oak", [("oak", "A tree")]),
        ("plum\npear\tA fruit\noak", [("plum", None), ("pear", "A fruit"), ("oak", None)]),
        (json.dumps(TOPICS), BY_TOPIC),
        (json.dumps({"words": [{k: v} for k, v in TOPICS.items()]}), BY_TOPIC),
        ("#separator:tab\n<b>Salt</b> &amp; oil\tA dressing", [("Salt & oil", "A dressing")]),
        (
            "The baker’s shop – a warm place".encode("cp1252"),
            [("The baker’s shop – a warm place", None)],
        ),
        ('[{"phrase": "oak"}, {"phrase": ""}]', [("oak", None), "has no phrase"]),
    ],
)
def test_a_list_gives_its_phrases_and_hints(content, expected):
    assert read(content) == expected


def test_the_classic_rule_names_another_pack_and_never_loads_the_meanings():
    assert ["--pack NAME" in line for line in read("idiom,meaning\n" + ROWS, classic=True)] == [
        True
    ] * 2


def test_another_script_is_told_its_language():
    text = "Зимой в лесу очень тихо"

    assert read(text.encode("cp1251"), "ru") == [(text, None)]
    assert "--language ru" in read(text.encode("cp1251"))[0]
    assert "--language ru" in read(text)[0]


REFUSED = {
    "sql": ("-- Our sayings\nINSERT INTO sayings VALUES ('oak');", "is SQL"),
    "header or word": ("word\nplum\npear", "header or a phrase"),
    "dash": ("plum - a fruit\noak - a tree", "--column 1"),
    "many phrases": ("".join(f"oak {n}\n" for n in range(30_000)), "1,000 phrases"),
    "many lines": ("oak\n" * 50_001, "50,000 rows"),
    "huge workbook": (workbook_of(" " * 2**21), "unpacks to more"),
    "many tags": (workbook_of("<c/>" * 2000), "too many cells"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_is_refused_with_the_cause(name):
    content, cause = REFUSED[name]

    with pytest.raises(files.Unreadable, match=cause):
        read(content)


def test_one_huge_row_is_one_fault():
    [fault] = read("id,phrase\n1,oak" + ", elm" * 580_000)

    assert fault.startswith("is too long")


def test_faults_are_counted_by_cause():
    listing = files.read("a\nb\nдуб\nвяз\noak".encode(), files.Options(Rule(), SMALL))

    assert [count for _, count in faults.counts_by_cause(listing.lines)] == [2, 2]


def test_running_out_of_memory_says_so(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(reader.workbook, "_read", exhausted)

    with pytest.raises(files.Unreadable, match="not enough memory"):
        read(workbook_of("<a/>"))
