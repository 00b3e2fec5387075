from itertools import count

import pytest

from parlour.errors import Refused
from parlour.packs import catalogue, progress, publishing
from parlour.packs.playable import Rule
from parlour.packs.publishing import Outcome, Publisher
from parlour.storage import Conflict, Unavailable
from tests.support.packs import WatchedStore, phrases

OLDEST, OLD, NEW, RIVAL = (phrases(5, word) for word in ("oldest", "old", "new", "rival"))


class Killed(BaseException):
    pass


def raising(error):
    def action(*_):
        raise error

    return action


def twice_imported():
    store = WatchedStore()
    store.pack().add(OLDEST)
    store.pack().add(OLD, replace=True)
    return store


def assert_no_orphans(store):
    assert store.generations() == {store.header().generation, store.header().previous}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(progress, "BATCH", 2)


@pytest.fixture
def store():
    return twice_imported()


def test_adding_keeps_the_first_spelling_and_counts_repeats(store):
    outcome = store.pack().add([OLD[0].upper(), NEW[0], NEW[0] + "!"])

    assert outcome == Outcome(added=1, repeats=2, removed=0, size=6)
    assert store.as_played() == [*OLD, NEW[0]]


def test_adding_nothing_new_leaves_players_walks_alone(store):
    before = store.header()

    assert store.pack().add(OLD).added == 0
    assert store.header() == before


def test_a_dry_run_counts_and_writes_nothing(store):
    store.before = raising(AssertionError("wrote"))

    assert store.pack().add(NEW[:2], replace=True, dry_run=True) == Outcome(2, 0, 5, 2)


def test_the_generation_before_stays_until_the_next_import(store):
    read_by_a_request = store.header()

    store.pack().add(NEW, replace=True)
    assert catalogue.rows_at(store.ctx, read_by_a_request, [0])[0].text == OLD[0]

    store.pack().add(RIVAL, replace=True)
    with pytest.raises(Conflict):
        catalogue.rows_at(store.ctx, read_by_a_request, [0])[0]


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize("replace", [False, True])
def test_an_import_killed_at_any_write_leaves_a_whole_pack(moment, replace):
    finished = NEW if replace else OLD + NEW
    seen = []
    for write in count(1):
        store = twice_imported()
        store.at(moment, write, raising(Killed))
        try:
            store.pack().add(NEW, replace=replace)
            break
        except Killed:
            seen.append(store.as_played())
        store.pack().add(RIVAL)
        assert_no_orphans(store)

    assert {tuple(pack) for pack in seen} == {tuple(OLD), tuple(finished)}


def test_a_new_pack_killed_half_way_does_not_exist():
    store = WatchedStore()
    store.at("before", 1, raising(Killed), only="commit")

    with pytest.raises(Killed):
        store.pack().add(NEW)

    assert catalogue.every(store.ctx) == []


@pytest.mark.parametrize("write", range(1, 6))
def test_of_two_imports_at_once_the_loser_is_told_and_harms_nothing(store, write):
    store.at("before", write, lambda: store.pack().add(RIVAL))

    with pytest.raises(Refused, match="Another command changed pack 'quiz'"):
        store.pack().add(NEW, replace=True)

    assert store.as_played() == OLD + RIVAL
    assert_no_orphans(store)


def test_a_loser_that_is_then_killed_leaves_rows_that_the_next_import_finds(store):
    def overtake():
        store.pack().add(RIVAL)
        store.at("after", 1, raising(Killed))

    store.at("before", 3, overtake)
    with pytest.raises(Killed):
        store.pack().add(NEW, replace=True)

    store.pack().add(OLDEST)
    assert_no_orphans(store)


def test_a_sweep_spares_an_import_that_is_under_way(store):
    store.at("before", 3, lambda: store.pack().add(OLD))

    store.pack().add(NEW, replace=True)

    assert store.as_played() == NEW


@pytest.mark.parametrize("error", [Conflict, Unavailable])
@pytest.mark.parametrize("write", range(1, 10))
def test_a_lost_reply_to_any_write_is_survived(store, error, write):
    revision = store.header().revision
    store.at("after", write, raising(error))

    assert store.pack().add(NEW, replace=True).added == 5
    assert (store.as_played(), store.header().revision) == (NEW, revision + 1)
    assert_no_orphans(store)


def test_a_store_that_stays_down_gets_a_clear_line(store):
    store.before = raising(Unavailable)

    with pytest.raises(Refused, match="stopped answering"):
        store.pack().add(NEW)
    assert store.as_played() == OLD


def test_a_pack_with_rows_missing_is_replaced_but_never_built_on(store):
    store.delete_many([catalogue.phrase_key("quiz", store.header().generation, 2)])

    with pytest.raises(Refused, match="4 of its 5 phrases"):
        store.pack().add(NEW)
    store.pack().add(NEW, replace=True)

    assert store.as_played() == NEW


def test_a_pack_is_never_left_empty(store):
    store.pack().add(NEW[:1], replace=True)

    with pytest.raises(Refused, match="empty"):
        store.pack().add([], replace=True)
    with pytest.raises(Refused, match="empty"):
        store.pack().remove(NEW[0])
    assert store.as_played() == NEW[:1]


def test_a_price_set_during_a_replace_stands(store):
    store.at("before", 2, lambda: store.pack().set_prices({"Q": 77}))

    store.pack().add(NEW, replace=True)

    assert store.pack().prices()["Q"] == 77


def test_packs_and_their_sizes_are_limited(store, monkeypatch):
    monkeypatch.setattr(publishing, "MOST_PACKS", 1)
    monkeypatch.setattr(publishing, "MOST_PHRASES", 6)

    assert store.pack().add(NEW[:1]).size == 6
    with pytest.raises(Refused, match="would hold 7 phrases"):
        store.pack().add(NEW[:2])
    with pytest.raises(Refused, match="the most allowed"):
        store.pack("another").add(NEW)


@pytest.mark.parametrize("name", ["", "Quiz", "a#b", "-a", "a" * 33, "quiz\n", "è"])
def test_a_name_that_no_player_could_ask_for_is_refused(store, name):
    with pytest.raises(Refused, match="cannot name a pack"):
        Publisher(store.ctx, store, name)


def test_a_phrase_must_fit_in_a_guess_as_it_is_written():
    rule = Rule(classic=True)
    assert rule.fault(NEW[0].ljust(100, ".")) is None
    assert "101 characters as written" in rule.fault(NEW[0].ljust(101, "."))
