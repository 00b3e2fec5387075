from dataclasses import replace
from pathlib import Path

import pytest

from parlour.accounts.directory import find_account
from parlour.packs import catalogue
from parlour.packs.publishing import Publisher
from parlour.packs.seeding import bundled_phrases
from parlour.players import wallet
from parlour.rooms.records import ROOM_SUMMARY, ROOM_TALLY
from parlour.storage import Key, Table, Unusable
from parlour.storage.sqlite import SqliteStore
from parlour_cli.dumps.loading import Loader
from parlour_cli.target import open_target
from tests.support.commands import failure, parlour, run, world_in
from tests.support.dynamo import STACK, moto_store
from tests.support.rooms import Classroom

OWN = ["The ferry leaves before the market opens", "Nobody waters the plants on the top floor"]
PLAYED = (Table.USERS, Table.MATCHES, Table.SEATS, Table.LEDGER, Table.SCORES)


def held(world):
    """A room's tallies and summary are left out of a dump, and made again when it is read."""
    return {item for item in world.items(*PLAYED) if not _is_made_again(item.key)}


def _is_made_again(key):
    return ROOM_TALLY.fits(key) or ROOM_SUMMARY.fits(key)


def phrases(world, pack="standard"):
    return Publisher(world.ctx, world.store, pack).phrases()


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    """A folder that has been played on, and `backup`, a dump of it."""
    monkeypatch.chdir(tmp_path)
    world = world_in(tmp_path / "laptop")
    pack = Publisher(world.ctx, world.store, "standard")
    pack.add(OWN, replace=True)
    pack.set_prices({"Q": 7})
    ada = world.ada = world.account(coins=150, email="ada@example.com")
    won = ada.start("phrase")
    ada.move(won, type="phrase", phrase=world.phrase(won)).expect(200)
    world.open = ada.start("number")
    world.guest().start("minesweeper")

    sample = world.client().sign_in("newuser", "user")
    world.sample_id = sample.player["id"]
    solo = sample.start("phrase")
    sample.move(solo, type="phrase", phrase=world.phrase(solo)).expect(200)
    sample.start("mastermind", {"players": 2})
    Classroom(world, sample, game="number").pupil("Zuleika")
    world.shared = ada.start("cards", {"shuffled": False, "turnSeconds": 3600})
    sample.join(world.shared).expect(200)
    parlour("dump", "backup", "--data", "laptop")
    return world


@pytest.mark.parametrize("seeded", [False, True])
def test_a_new_or_freshly_seeded_folder_becomes_an_exact_copy(laptop, tmp_path, seeded):
    if seeded:
        parlour("seed", "--data", "copy")
    for _ in range(2):
        assert "4 accounts" in parlour("load", "backup", "--data", "copy")

    copy = world_in(tmp_path / "copy")
    assert held(copy) == held(laptop)
    assert phrases(copy) == OWN
    assert catalogue.require(copy.ctx, "standard").prices.letters["Q"] == 7


def test_to_a_stack_and_back_keeps_the_real_players_and_no_sample(laptop, tmp_path):
    with moto_store():
        parlour("seed", "--stack", STACK)
        assert "1 account," in parlour("load", "backup", "--stack", STACK)
        stack = world_in(stack=STACK, seed=1)
        ada = stack.client().sign_in("ada@example.com")
        assert ada.coins() == 250
        assert [row["name"] for row in ada.get("/v2/leaderboards/phrase").json["items"]] == ["ada"]
        ada.move(laptop.shared, type="pick", position=1).expect(200)
        ada.resign(laptop.shared).expect(200)

        there = held(stack)
        assert laptop.sample_id not in str(there)
        assert "newuser" not in str(there)
        assert "Zuleika" not in str(there)
        kinds = [item.key.partition.partition("#")[0] + "#" for item in there]
        assert (kinds.count("match#"), kinds.count("code#")) == (4, 1)
        parlour("dump", "back.gz", "--stack", STACK)

    parlour("load", "back.gz", "--data", "back")
    back = world_in(tmp_path / "back", seed=2)
    assert held(back) == there
    assert phrases(back) == OWN
    assert back.client().sign_in().move(laptop.open, type="number", number=1).status == 200


def test_a_guest_carries_on_with_the_same_token_after_a_restore(laptop, tmp_path):
    room = Classroom(laptop, laptop.ada, seconds=600)
    pupil = room.pupil("Ann")
    room.start(1).expect(200)
    round_, solo = room.play(pupil).expect(200), pupil.start("number")
    listed = pupil.get("/v2/matches").expect(200)
    parlour("dump", "backup", "--data", "laptop")
    parlour("load", "backup", "--data", "copy")

    copy = open_target(tmp_path / "copy", None).ctx
    assert copy.signing_key() != laptop.ctx.signing_key()
    pupil.ctx = room.host.ctx = replace(copy, clock=laptop.clock)
    assert pupil.get("/v2/matches").expect(200) == listed
    pupil.move(solo, type="number", number=1).expect(200)
    assert room.read(pupil)["you"] == pupil.member_id
    assert room.play(pupil).expect(200)["id"] == round_["id"]
    pupil.move(round_, type="phrase", phrase="otter").expect(200)
    assert room.table("name", "solved") == [("Ann", 1)]


def test_a_sample_account_that_has_a_class_is_not_deleted(laptop, tmp_path):
    office = world_in(tmp_path / "office", seed=1)
    Classroom(office, office.client().sign_in("test", "test"), game="number")
    before = held(office)
    assert "(test, test@test.it)" in failure("load", "backup", "--data", "office")
    assert held(office) == before


def test_a_stack_takes_the_samples_when_asked(laptop):
    with moto_store():
        parlour("load", "backup", "--stack", STACK, "--with-samples")
        assert held(world_in(stack=STACK)) == held(laptop)


def test_other_players_are_merged_with_and_an_own_pack_is_kept(laptop, tmp_path):
    office = world_in(tmp_path / "office", seed=1)
    grace = office.account("grace", coins=7)
    Publisher(office.ctx, office.store, "standard").add(OWN[:1], replace=True)

    assert "Kept pack standard" in run("load", "backup", "--data", "office").stderr
    assert (grace.coins(), office.client().sign_in("ada").coins()) == (7, 250)
    assert phrases(office) == OWN[:1]


@pytest.mark.parametrize("seeded", [False, True])
def test_a_bundled_pack_that_was_deleted_stays_deleted(laptop, seeded):
    Publisher(laptop.ctx, laptop.store, "idioms").delete()
    parlour("dump", "backup", "--data", "laptop")
    if seeded:
        parlour("seed", "--data", "copy")
    for _ in range(2):
        parlour("load", "backup", "--data", "copy")
    parlour("seed", "--data", "copy")
    packs = parlour("phrases", "packs", "--data", "copy")
    assert ("idioms" in packs, "words" in packs) == (False, True)


def test_an_own_pack_is_replaced_when_asked(laptop):
    Publisher(laptop.ctx, laptop.store, "standard").add(OWN[:1], replace=True)
    parlour("load", "backup", "--data", "laptop", "--replace-packs")
    assert phrases(laptop) == OWN


@pytest.mark.parametrize(
    "rival", [{"username": "ADA"}, {"username": "x1", "email": "ada@example.com"}]
)
def test_a_name_that_another_account_holds_is_refused_up_front(laptop, tmp_path, rival):
    office = world_in(tmp_path / "office", seed=1)
    office.account(**rival)
    before = held(office)
    assert "parlour users delete" in failure("load", "backup", "--data", "office")
    assert held(office) == before
    assert phrases(office) == bundled_phrases("standard")


def test_a_name_taken_during_the_load_stays_with_its_holder(laptop, tmp_path, monkeypatch):
    office, load = world_in(tmp_path / "office", seed=1), Loader.load
    monkeypatch.setattr(Loader, "load", lambda self: (office.account("ada"), load(self)))
    assert "just now" in run("load", "backup", "--data", "office").stderr
    assert office.client().sign_in("ada").coins() == 100


def test_an_old_dump_is_not_mixed_into_later_play(laptop):
    wallet.grant(laptop.ctx, laptop.ada.player["id"], 5)
    before = held(laptop)
    assert "another state (ada)" in failure("load", "backup", "--data", "laptop")
    assert held(laptop) == before


def _before_each_write(monkeypatch, happen):
    def watched(real):
        def write(self, batch):
            if self._in_use._path != ":memory:":
                happen()
            return real(self, batch)

        return write

    for name in ("commit", "put_many", "delete_many"):
        monkeypatch.setattr(SqliteStore, name, watched(getattr(SqliteStore, name)))


def test_players_never_meet_half_a_pack_or_half_an_account(laptop, tmp_path, monkeypatch):
    copy, seen = world_in(tmp_path / "copy", seed=1), set()

    def look():
        assert phrases(copy) in (OWN, bundled_phrases("standard"))
        arrived = find_account(copy.ctx, "ada") is not None
        assert not arrived or held(copy) == held(laptop)
        seen.add(arrived)

    _before_each_write(monkeypatch, look)
    parlour("load", "backup", "--data", "copy")
    assert seen == {False, True}


def test_a_load_that_is_stopped_again_and_again_ends_whole(laptop, tmp_path, monkeypatch):
    copy, allowed = world_in(tmp_path / "copy", seed=1), []

    def spend():
        if not allowed:
            raise Unusable("The line went dead.")
        allowed.pop()

    _before_each_write(monkeypatch, spend)
    for tries in range(1, 30):
        allowed += range(tries)
        if run("load", "backup", "--data", "copy").exit_code == 0:
            break
    assert 5 < tries < 29
    assert held(copy) == held(laptop)
    assert catalogue.require(copy.ctx, "standard").prices.letters["Q"] == 7


def test_a_repeat_undoes_no_play_since_the_interruption(laptop, tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Loader, "finish", lambda self: None)
        parlour("load", "backup", "--data", "copy")
    copy = world_in(tmp_path / "copy", seed=1)
    ada = copy.client().sign_in()
    ada.resign(laptop.open).expect(200)
    wallet.grant(copy.ctx, ada.player["id"], 5)
    played = held(copy)

    parlour("load", "backup", "--data", "copy")
    assert held(copy) == played


def test_a_faulty_ledger_is_dumped_only_by_force_and_fails_the_load(laptop):
    laptop.store.delete_many([Key(Table.LEDGER, laptop.ada.player["id"], "0000000002")])
    good = Path("backup").read_bytes()
    assert "1 ledger in laptop" in failure("dump", "backup", "--data", "laptop")
    assert Path("backup").read_bytes() == good
    parlour("dump", "torn", "--data", "laptop", "--force")
    result = run("load", "torn", "--data", "copy")
    assert result.exit_code == 1
    assert "ada: ledger row 2 is missing" in result.stderr


def test_a_folders_dump_is_a_snapshot_even_during_play(laptop, monkeypatch):
    scan = SqliteStore.scan

    def scan_during_play(self, table):
        wallet.grant(laptop.ctx, laptop.ada.player["id"], 1)
        return scan(self, table)

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "scan", scan_during_play)
        parlour("dump", "live", "--data", "laptop")
    parlour("load", "live", "--data", "copy")
    assert "coins     250" in parlour("users", "show", "ada", "--data", "copy")
