"""A player's past matches follow a rename or a sign-up, whatever becomes of the worker."""

from contextlib import closing, suppress

import pytest

from parlour.catching_up import PAGE
from parlour.clock import DAY, HOUR, date_of
from parlour.context import Job
from parlour.players.records import BACKLOG_ENTRY
from parlour.storage.sqlite import SqliteStore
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


def test_the_latest_daily_is_renamed_at_once_and_earlier_days_by_the_worker(sqlite_world):
    world, worker = sqlite_world, Worker(sqlite_world, webhooks=False)
    rude, olive, days = world.account("rude"), operator(world), []
    for _ in range(2):
        world.clock.advance(DAY)
        match = rude.start("mastermind", daily=True)
        rude.move(match, type="code", code=world.stored(match).state["code"]).expect(200)
        days.append(f"day={date_of(world.clock.now() // DAY)}")
    world.clock.advance(HOUR)
    finished_duels(world, rude, olive, PAGE)
    act(olive, rude, "rename", name="polite").expect(200)
    assert [board(world, "mastermind", day)[0][1] for day in days] == ["rude", "polite"]
    worker.wait()
    assert board(world, "mastermind", days[0])[0][1] == "polite"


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
