"""A player's past matches follow a rename or a sign-up, whatever becomes of the worker."""

from contextlib import closing, suppress
from unittest.mock import patch

import pytest
from pydantic import ValidationError

from parlour.catching_up import PAGE, catch_up
from parlour.clock import DAY, HOUR, SECOND, Clock, date_of
from parlour.context import LONG_WORK, Job
from parlour.errors import Refused
from parlour.players import backlog
from parlour.players.player import player_key, stored_player
from parlour.players.records import BACKLOG_ENTRY
from parlour.standings.leaderboards import ScoreRow
from parlour.storage import Delete, Key, Put, Table
from parlour.storage.dynamodb import DynamoStore
from parlour.storage.sqlite import SqliteStore
from tests.simulation.dynamodb import Tables
from tests.support.commands import parlour, world_in
from tests.support.history import REQUESTS, calls_before_the_reply, finished_duels
from tests.support.operators import act, operator
from tests.support.plays import all_pages, board, of_each
from tests.support.stores import Faulty
from tests.support.worker import Worker
from tests.support.world import World

SWEEP = Job("backlogs")


class CrashError(BaseException):
    pass


def crash(commit):
    commit()
    raise CrashError


class Scene:
    """A guest with two and a half pages of matches against Bob."""

    def __init__(self, world):
        self.world, self.worker = world, Worker(world, webhooks=False)
        self.store = world.wrap_store(Faulty)
        self.guest, self.bob = world.guest(name="Rascal"), world.guest(name="Bob")
        self.olive = operator(world)
        self.matches = finished_duels(world, self.guest, self.bob, 5 * PAGE // 2)

    def send(self, request):
        assert REQUESTS[request](self.guest, self.olive).status < 300

    def stored(self, field):
        return {getattr(self.world.stored(match).seat(0), field) for match in self.matches}

    def is_done(self):
        return not BACKLOG_ENTRY.query(self.world.store, 1)


@pytest.fixture
def scene(sqlite_world):
    return Scene(sqlite_world)


@pytest.mark.parametrize("request_", REQUESTS)
def test_the_reply_takes_as_many_calls_after_any_history(sqlite_world, request_):
    with closing(SqliteStore(":memory:", sqlite_world.clock)) as store:
        many = calls_before_the_reply(World(store, sqlite_world.clock), request_, 10 * PAGE)
    assert many == calls_before_the_reply(sqlite_world, request_, PAGE)


@pytest.mark.parametrize("request_", REQUESTS)
def test_the_worker_finishes_what_the_request_began(scene, request_):
    name = "" if request_ == "a ban" else "Polite"
    scene.send(request_)
    assert scene.stored("name") == {"Rascal", name}
    assert scene.world.stored(scene.matches[-1]).seat(0).name == name
    scene.worker.wait()
    assert scene.stored("name") == {name}
    assert scene.is_done()


def test_the_sweep_finishes_a_sign_up_although_the_request_and_the_worker_crash(scene):
    scene.store.faults.append(crash)
    with suppress(CrashError):
        scene.send("a guest's sign-up")
    assert None not in scene.stored("expires")
    scene.store.faults = [*[lambda commit: commit()] * (PAGE + 5), crash]
    with suppress(CrashError):
        scene.worker.run(SWEEP)
    assert len(scene.stored("expires")) == 2
    scene.worker.run(SWEEP)
    scene.world.clock.advance(400 * DAY)
    account = scene.world.client().sign_in("Polite")
    assert len(all_pages(account, "/v2/matches?limit=50")) == len(scene.matches)


def test_a_rename_in_the_middle_starts_the_work_again(scene):
    def rename_back(commit):
        commit()
        scene.guest.request("PATCH", "/v2/me", {"name": "Third"}).expect(200)

    scene.send("a guest's own rename")
    scene.store.faults = [*[lambda commit: commit()] * (PAGE - 1), rename_back]
    scene.worker.wait()
    assert scene.stored("name") == {"Third"}


@pytest.mark.parametrize(("request_", "name"), [("an operator's rename", "Polite"), ("a ban", "")])
def test_a_removed_name_is_not_shown_while_the_worker_is_down(scene, request_, name):
    oldest, bob = scene.matches[0], scene.bob
    token = bob.post(f"/v2/matches/{oldest['id']}/share").json["token"]
    scene.world.clock.advance(HOUR)
    scene.send(request_)
    assert "Rascal" in scene.stored("name")
    shown = [
        bob.read(oldest),
        bob.get(f"/v2/shared/{token}").expect(200),
        bob.get(f"/v2/matches/{oldest['id']}/replay").expect(200),
        *all_pages(bob, "/v2/matches?limit=50"),
    ]
    assert {of_each(match, "name")[0] for match in shown} == {name}


def test_no_days_board_shows_a_removed_name_while_the_worker_is_down(sqlite_world):
    world, worker = sqlite_world, Worker(sqlite_world, webhooks=False)
    rude, olive, queries = world.account("rude"), operator(world), []
    for _ in range(2):
        world.clock.advance(DAY)
        match = rude.start("mastermind", daily=True)
        rude.move(match, type="code", code=world.stored(match).state["code"]).expect(200)
        day = f"day={date_of(world.clock.now() // DAY)}"
        queries += [day, f"{day}&players={rude.player['id']}"]
    world.clock.advance(HOUR)
    finished_duels(world, rude, olive, PAGE)

    def stored():
        return {ScoreRow.of(item).name for item in world.items(Table.SCORES)}

    act(olive, rude, "rename", name="polite").expect(200)
    assert stored() == {"rude", "polite"}
    assert {board(world, "mastermind", query)[0][1] for query in queries} == {"polite"}
    worker.wait()
    assert stored() == {"polite"}


def test_a_long_backlog_does_not_hold_up_another(scene):
    scene.send("a guest's own rename")
    scene.bob.request("PATCH", "/v2/me", {"name": "Robert"}).expect(200)

    def slowly(commit):
        commit()
        scene.world.clock.advance(LONG_WORK // (2 * PAGE + 4))

    scene.store.faults, scene.worker.sent = [slowly] * 5 * PAGE, []
    scene.worker.run(SWEEP)
    second_page = scene.world.stored(scene.matches[-2 * PAGE])
    assert [seat.name for seat in second_page.seats] == ["Polite", "Robert"]
    assert scene.worker.sent == [SWEEP]


def test_a_broken_backlog_fails_the_job_after_the_others_are_done(scene):
    scene.send("a guest's own rename")
    scene.store.commit([Put(player_key("0"), "{}"), Put(BACKLOG_ENTRY.key(player="0"), "{}")])
    with pytest.raises(ValidationError):  # So that the stack's alarm goes off.
        scene.worker.run(SWEEP)
    assert scene.stored("name") == {"Polite"}


def test_a_server_that_was_stopped_for_months_loses_no_match(scene):
    scene.send("a guest's sign-up")
    scene.world.clock.advance(200 * DAY)
    for _ in range(200):  # SQLite removes what has expired every so many commits.
        scene.store.commit([Put(Key(Table.THROTTLES, "anything"), "{}")])
    scene.worker.run(SWEEP)
    account = scene.world.client().sign_in("Polite")
    assert len(all_pages(account, "/v2/matches?limit=50")) == len(scene.matches)


def test_a_stack_whose_worker_is_down_for_30_days_loses_no_match(sqlite_world):
    """At worst, the guest signs up just before the matches expire, and the request dies."""
    tables = Tables()
    store = DynamoStore(tables, "stack")
    scene = Scene(World(store, sqlite_world.clock))
    clock = scene.world.clock
    scene.store.faults.append(crash)
    with suppress(CrashError):
        scene.send("a guest's sign-up")
    [expires] = scene.stored("expires")
    clock.advance(expires - clock.now() + 30 * DAY - SECOND)
    store.commit([Delete(key) for key in tables.due_for_deletion(clock.now())])
    scene.worker.run(SWEEP)
    account = scene.world.client().sign_in("Polite")
    assert len(all_pages(account, "/v2/matches?limit=50")) == len(scene.matches)


def test_a_dump_that_is_loaded_months_later_has_every_match(tmp_path):
    scene = Scene(world_in(tmp_path / "old"))
    scene.send("a guest's sign-up")
    parlour("dump", tmp_path / "dump", "--data", tmp_path / "old")
    with patch.object(Clock, "now", return_value=scene.world.clock.now() + 200 * DAY):
        parlour("load", tmp_path / "dump", "--data", tmp_path / "new")
        account = world_in(tmp_path / "new").client().sign_in("Polite")
    assert len(all_pages(account, "/v2/matches?limit=50")) == len(scene.matches)


def test_a_request_keeps_to_its_time_though_no_match_needs_a_change(scene):
    scene.worker.queue_is_down = True
    player = stored_player(scene.store, scene.guest.player["id"])
    behind = backlog.fall_behind(scene.world.ctx, player)
    scene.store.commit([player.write(), behind])
    with pytest.raises(Refused):
        catch_up(scene.world.ctx, player.id, scene.world.clock.now() - 1)


def test_a_request_does_it_all_if_the_queue_is_down(scene):
    scene.worker.queue_is_down = True
    scene.send("a guest's sign-up")
    assert (scene.stored("expires"), scene.stored("name")) == ({None}, {"Polite"})


def test_matches_that_are_about_to_expire_are_not_left_to_the_worker(scene):
    scene.world.clock.advance(29 * DAY)
    scene.guest.get("/v2/me").expect(200)
    scene.world.clock.advance(29 * DAY)
    scene.send("a guest's sign-up")
    assert scene.stored("expires") == {None}


def test_the_new_accounts_own_requests_go_on_while_the_worker_is_down(scene):
    scene.guest.sign_up("Polite")
    scene.world.clock.advance(HOUR)
    assert scene.guest.get("/v2/me").cookies == []
    assert scene.stored("expires") == {None}
    assert scene.is_done()


@pytest.mark.parametrize("how", ["deleted", "expired"])
def test_a_player_who_is_gone_leaves_no_work(scene, how):
    scene.send("a guest's own rename")
    if how == "deleted":
        scene.guest.delete("/v2/me").expect(204)
    else:
        scene.world.clock.advance(90 * DAY)
        scene.worker.run(SWEEP)
    assert scene.is_done()
