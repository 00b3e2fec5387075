"""Hints, languages and deletion, in an operator's packs."""

import pytest

from parlour.errors import Refused
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.packs import catalogue, publishing
from parlour.packs.catalogue import WITH_HINTS, header_key
from parlour.packs.playable import Entry, Rule
from parlour.packs.publishing import Publisher
from parlour.packs.seeding import seed_packs
from parlour_cli.target import open_target
from tests.support.commands import failure, parlour
from tests.support.packs import WatchedStore, phrases

RUSSIAN = [Entry("выдра", "Живёт у реки"), Entry("ёжик")]


@pytest.fixture
def store():
    return WatchedStore()


def test_a_bundled_pack_is_playable_and_no_hint_gives_its_answer(store):
    seed_packs(store)
    for name, language in WITH_HINTS.items():
        rule, listed = Rule.of(name, language), store.pack(name).entries()
        size = {"words": 150, "palabras": 60}.get(name, 100)
        assert len({rule.alphabet.plain(text) for text, *_ in listed}) == size
        assert len({entry.hint for entry in listed}) == size
        for text, hint, *_ in listed:
            assert (rule.fault(text), rule.hint_fault(hint)) == (None, None)
            assert rule.alphabet.plain(text) not in rule.alphabet.plain(hint)


def test_each_language_has_one_starter_list_that_both_games_play_for_practice(world):
    ada = world.account("ada")
    starters = [pack for pack in ada.get("/v2/games").json["packs"] if pack["starter"]]
    assert sorted(pack["language"] for pack in starters) == ["de", "en", "es", "fr", "it"]
    for pack in starters:
        assert pack["playable"] == {"phrase": pack["size"], "quiz": pack["size"]}
        assert ada.start("phrase", {"pack": pack["name"]})["config"]["practice"]
        assert ada.start("quiz", {"pack": pack["name"]})["status"] == "playing"


def test_an_operators_older_pack_with_a_starters_name_is_kept_and_is_no_starter(store):
    store.pack("parole").add(["otter"])
    assert "parole" not in seed_packs(store)
    assert store.as_played("parole") == ["otter"]
    assert (store.header("parole").is_starter, store.header("mots").is_starter) == (False, True)


def test_those_packs_count_towards_no_limit(store, monkeypatch):
    monkeypatch.setattr(publishing, "MOST_PACKS", 4)
    seed_packs(store)
    store.pack().add(["otter"])
    with pytest.raises(Refused, match="the most allowed"):
        store.pack("another").add(["otter"])


def test_a_language_is_kept_until_a_replacement_names_another(store):
    store.pack().add(RUSSIAN, language="ru")
    store.pack().set_prices({"Ж": 77})
    assert store.pack().add(["ЁЖИК", "цапля"]).added == 1
    store.pack().add(RUSSIAN, replace=True)
    assert (store.pack().entries(), store.pack().prices()["Ж"]) == (RUSSIAN, 77)
    with pytest.raises(Refused, match="Only --replace"):
        store.pack().add(["año"], language="es")
    store.pack().add(["año"], replace=True, language="es")
    assert "".join(store.pack().prices()) == ALPHABETS["es"].letters


@pytest.mark.parametrize(
    ("name", "language", "cause"),
    [("quiz", "xx", "not one of the languages"), ("demo", "es", "--pack NAME")],
)
def test_a_language_that_cannot_be_is_refused(store, name, language, cause):
    with pytest.raises(Refused, match=cause):
        store.pack(name).rule(language, replace=True)


def test_no_operators_pack_is_named_like_a_players(store):
    with pytest.raises(Refused, match="players' own packs"):
        store.pack("own-" + "0" * 28).add(["otter"])


def test_a_deleted_pack_leaves_no_phrase_and_its_name_starts_afresh(store):
    store.pack().add(RUSSIAN, language="ru")
    store.pack().add(["цапля"])
    assert store.pack().delete() == 3
    assert catalogue.every(store.ctx) == []
    assert not any("text" in item.body for item in store.scan("phrases"))
    store.pack().add(["otter"])
    assert (store.as_played(), len(store.pack().prices())) == (["otter"], 26)


def test_an_import_that_a_deletion_overtakes_changes_nothing(store):
    store.pack().add(phrases(2))
    store.at("before", 2, lambda: (store.pack().delete(), store.pack().add(["otter"])))
    with pytest.raises(Refused, match="changed pack"):
        store.pack().add(["heron"])
    assert store.as_played() == ["otter"]


def test_the_commands_list_price_move_and_delete(tmp_path):
    old, new = (("--data", tmp_path / name) for name in ("old", "new"))
    target = open_target(old[1], None)
    Publisher(target.ctx, target.store, "ru").add(RUSSIAN, language="ru")
    parlour("letters", "set", "ж=9", "--pack", "ru", *old)
    parlour("dump", tmp_path / "dump", *old)
    parlour("load", tmp_path / "dump", *new)

    listed = parlour("phrases", "list", "--hints", "--pack", "ru", *new)
    assert listed == "выдра\tЖивёт у реки\nёжик\n"
    assert "Ж 9" in parlour("letters", "show", "--pack", "ru", *new)
    assert "2 phrases, in ru, with hints, practice only" in parlour("phrases", "packs", *new)
    assert "cannot do without" in failure("phrases", "delete", "standard", *new)
    assert "150 phrases" in parlour("phrases", "delete", "words", *new)
    assert "No pack is missing" in parlour("seed", *new)
    assert "no pack named 'words'" in failure("phrases", "delete", "words", *new)


def test_seeding_counts_the_hints_of_a_pack_that_was_stored_without_a_count(store):
    store.pack().add(RUSSIAN, language="ru")
    uncounted = store.header().model_copy(update={"hints": None})
    store.commit([uncounted.put(header_key("quiz"))])
    seed_packs(store)
    assert store.header().playable() == (2, 1)
