"""What the server words itself: the reset mail, generated names and the report's spreadsheet."""

import csv
import io
import re
from base64 import b64decode

import pytest
from openpyxl import load_workbook

from parlour.languages.messages import Message, best_language, languages, translations
from parlour.players.rude_names import is_rude
from parlour.rooms.friendly_names import every_name
from parlour.rooms.names import folded
from parlour.rooms.room import MOST_MEMBERS
from tests.support.rooms import Classroom

OURS = sorted(languages())
FOREIGN = [code for code in OURS if code != "en"]


@pytest.mark.parametrize(
    ("accepted", "chosen"),
    [
        ("it", "it"),
        ("DE-at", "de"),
        ("zz, fr;q=0.5, es-419;q=0.8", "es"),
        ("en-GB,en;q=0.9,it;q=0.8", "en"),
        ("fr, it", "fr"),
        ("it;q=0, de;q=0.1", "de"),
        *((bad, "en") for bad in (None, "", "*", "zz", "it;q=nan", "../it", "it.po", "ìt\0")),
        pytest.param("zz," * 5000 + "it", "en", id="long"),
    ],
)
def test_the_best_language_is_chosen_or_else_english(accepted, chosen):
    assert best_language(accepted) == chosen


def test_what_has_no_translation_is_english_and_a_value_stays_text():
    assert Message("Dear {name}").worded("it", name="{name}\\1") == "Dear {name}\\1"
    assert Message("Rank").worded("gone") == "Rank"


@pytest.mark.parametrize("language", FOREIGN)
def test_a_translation_uses_only_the_syntax_that_the_server_reads(language):
    assert translations(language)
    for english, text in translations(language).items():
        assert set(re.findall("{.*?}|[{}]|''", text)) == set(re.findall("{.*?}", english))


@pytest.mark.parametrize("language", OURS)
def test_generated_names_are_plenty_short_and_polite(language):
    names = every_name(language)
    assert len(set(map(folded, names))) == len(names) >= max(2000, 2 * MOST_MEMBERS)
    assert max(map(len, names)) <= 32
    assert [name for name in names if is_rude(name)] == []


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("en", "Brave Otter", "Otter Brave"),
        ("it", "Volpe Coraggiosa", "Volpe Coraggioso"),
        ("de", "Mutiges Zebra", "Mutiger Zebra"),
    ],
)
def test_the_words_of_a_name_agree(language, right, wrong):
    assert {right, wrong} & set(every_name(language)) == {right}


@pytest.mark.parametrize(("accepted", "language"), [("it-IT", "it"), ("zz", "en")])
def test_a_room_gives_names_in_its_hosts_language(world, accepted, language):
    body = {"title": "Week 3", "game": "number", "names": "generated"}
    host = world.account("teacher")
    code = host.post("/v2/rooms", body, headers={"Accept-Language": accepted}).expect(201)["code"]
    joined = world.guest().post("/v2/rooms/join", {"code": code}, headers={"Accept-Language": "de"})
    [member] = joined.expect(200)["members"]
    assert member["name"] in every_name(language)


def test_the_reset_mail_is_in_the_language_of_the_request(world):
    mails = world.use_mail()
    for code in OURS:
        world.account(f"ada-{code}", email=(email := f"{code}@example.com"))
        asked = world.client(f"198.51.100.{len(mails)}")
        asked.post("/v2/password-resets", {"email": email}, headers={"Accept-Language": code})
        assert f"ada-{code}" in mails[-1].text
        assert re.search(r"\nhttps://games.example.com/reset#[\w-]+\n", mails[-1].text)
    assert len({mail.subject for mail in mails}) == len(OURS)
    assert "Apri questo link" in mails[OURS.index("it")].text


def test_the_spreadsheet_follows_the_link_and_never_the_browser(world):
    room = Classroom(world, rounds=1)
    ann = room.pupil("Ann")
    room.start(1)
    room.play(ann)
    room.change(closed=True)

    def sheet(query, accepted):
        reply = room.host.get(f"{room.path}/report?{query}", headers={"Accept-Language": accepted})
        return reply.text

    head, row = csv.reader(sheet("format=csv&language=de", "it").lstrip("\ufeff").splitlines())
    assert head[:5] == ["Platz", "Name", "Gelöst", "Ergebnis", "Sekunden"]
    assert (head[5].startswith("Runde 1: "), row[5]) == (True, "nicht gelöst")
    book = load_workbook(io.BytesIO(b64decode(sheet("format=xlsx&language=it", "de"))))
    assert book.active["B1"].value == "Nome"
    assert sheet("format=csv", "it").startswith("\ufeffRank,Name,")
    assert sheet("format=csv&language=zz", "it") == room.report("?format=csv").text
