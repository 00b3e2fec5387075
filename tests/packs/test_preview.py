from base64 import b64encode

import pytest

pytestmark = pytest.mark.moto


def preview(client, text, **choices):
    return client.post("/v2/packs/preview", {"file": b64encode(text.encode()).decode(), **choices})


def test_a_preview_gives_phrases_faults_and_columns(world):
    reply = preview(world.account(), "word,hint\noak,A tree\nx,\noak,A tree").expect(200)

    assert reply["phrases"] == [{"text": "oak", "hint": "A tree", "also": [], "wrong": []}]
    assert [(f["line"], f["text"], f["hint"]) for f in reply["faults"]] == [(3, "x", None)]
    assert (reply["columns"]["phrase"], reply["columns"]["hint"]) == (1, 2)
    assert [column["role"] for column in reply["columns"]["found"]] == ["text", "hint"]
    assert [row["outcome"] for row in reply["rows"]] == ["skip", "entry", "fault", "repeat"]
    assert reply["rows"][3]["reason"] == "repeats line 2"
    assert reply["playable"] == {"phrase": 1, "quiz": 1}


def test_a_question_names_the_field_that_answers_it(world):
    ada, text = world.account(), "oak = Eiche\nelm = Ulme"

    [error] = preview(ada, text).expect(422)["errors"]
    assert error["path"] == "separator"
    assert (
        preview(ada, text, separator="=", column="2").expect(200)["phrases"][0]["text"] == "Eiche"
    )


def test_a_client_can_take_the_question_with_the_table(world):
    reply = preview(world.account(), "oak = Eiche\nelm = Ulme", ask=True).expect(200)

    assert (reply["question"]["option"], reply["question"]["choices"]) == (
        "separator",
        ["=", "none"],
    )
    assert (reply["phrases"], reply["rows"][0]["cells"]) == ([], ["oak = Eiche"])


def test_chosen_roles_beat_the_header(world):
    text = "word,hint,also,wrong\noak,A tree,acorn tree,elm"
    roles = {"column": "2", "hintColumn": "1", "alsoColumn": "none", "wrongColumns": []}

    [phrase] = preview(world.account(), text, **roles).expect(200)["phrases"]
    assert phrase == {"text": "A tree", "hint": "oak", "also": [], "wrong": []}


def test_half_a_character_is_a_fault(world):
    assert len(preview(world.account(), '["oak \\ud800", "elm"]').expect(200)["faults"]) == 1


def test_a_guest_cannot_preview(world):
    assert preview(world.guest(), "oak\nelm").expect(403)["code"] == "account_required"


def test_each_sentence_has_a_cause(sqlite_world):
    ada = sqlite_world.account()
    text = 'word,hint,id\noak,A tree,1\noak,A tree,2\nделo,,3\nдело,,4\nelm,"One\nline",5'
    reply = preview(ada, text, language="en").expect(200)

    assert [(row["lines"], row["cause"]) for row in reply["rows"]] == [
        ([1], {"code": "header"}),
        ([2], None),
        ([3], {"code": "repeat", "line": 2}),
        ([4], {"code": "foreign_letter", "text": "Д", "language": "en"}),
        ([5], {"code": "other_language", "languages": ["ru", "uk"]}),
        ([6, 7], None),
    ]
    assert [f["cause"] for f in reply["faults"]] == [row["cause"] for row in reply["rows"][3:5]]
    assert reply["noteCauses"] == [{"code": "columns_left_out", "columns": [3]}]
    asked = preview(ada, "oak = Eiche\nelm = Ulme", ask=True).expect(200)["question"]
    assert asked["cause"] == {"code": "ask_separator", "text": "="}


def test_a_cause_never_holds_half_a_character(sqlite_world):
    [error] = preview(sqlite_world.account(), r'{"\ud800": 1, "\ud800": 2}').expect(422)["errors"]

    assert error["cause"] == {"code": "json_key_twice", "name": "?"}


@pytest.mark.parametrize(
    ("likely", "text", "offered"),
    [
        ("it", "città\tcity\nperché\twhy", None),
        ("es", "niño\tboy\npingüino\tpenguin", None),
        ("de", "Bär\tbear\nMöwe\tgull", None),
        ("it", "Italiano,Indizio\ngatto,Miagola", None),
        ("it", "niño\tbambino\nuña\tunghia", ["es", "it"]),
        ("de", "niño\tKind\nuña\tNagel", ["es", "de"]),
        ("it", "English,Italiano\ncat,gatto", ["en", "it"]),
    ],
)
def test_a_list_has_its_likely_language_unless_it_plainly_has_another(world, likely, text, offered):
    reply = preview(world.account(), text, likelyLanguage=likely, ask=True).expect(200)

    assert reply["language"] == likely
    assert (reply["question"] and reply["question"]["choices"]) == offered


def test_a_chosen_language_beats_the_likely_one(world):
    reply = preview(world.account(), "cat\tgatto", language="en", likelyLanguage="it").expect(200)

    assert reply["language"] == "en"
