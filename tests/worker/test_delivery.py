"""Signing, trying again, and what an operator can do about a failure."""

import json
import re
from dataclasses import replace
from threading import Event

import httpx
import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from parlour.clock import DAY, HOUR, MINUTE, SECOND, Clock
from parlour.context import Job
from parlour.settings import BadSetting, Settings
from parlour.worker.receiver import HttpReceiver
from parlour.worker.sending import AT_ONCE
from parlour.worker.stored_queue import StoredQueue
from parlour_cli.gateway.worker import run_due_jobs, run_job
from tests.support.commands import parlour, world_in
from tests.support.operators import operator
from tests.support.plays import win_number
from tests.support.rooms import Classroom
from tests.support.server import Server
from tests.support.stores import Counting
from tests.support.worker import SECRET, URL, Worker, receiving
from tests.template.declared import TEMPLATE

LIST, RESEND = "/v2/admin/webhooks", "/v2/admin/webhooks/resend"


def test_the_library_verifies_each_kind_of_event(tmp_path):
    world = world_in(tmp_path)  # The library checks the time on the real clock.
    worker = Worker(world)
    with receiving() as (url, requests):
        world.ctx = replace(world.ctx, receiver=lambda: HttpReceiver(url, SECRET))
        zoe = world.guest(name="Zoë")
        zoe.resign(zoe.start("cards", {"turnSeconds": 600}, bots=1)).expect(200)
        Classroom(world).change(closed=True).expect(200)
        world.guest().delete("/v2/me").expect(204)
        worker.wait()
    sent = [requests.get() for _ in range(requests.qsize())]
    types = [Webhook(SECRET).verify(body, headers)["type"] for _, headers, body in sent]
    assert sorted(types) == ["match.finished", "match.turn", "player.deleted", "room.closed"]
    with pytest.raises(WebhookVerificationError):
        Webhook("whsec_" + "A" * 32).verify(sent[0][2], sent[0][1])


@pytest.mark.parametrize(
    ("status", "error"),
    [(307, "It answered 307."), (500, "It answered 500."), (None, "The connection broke.")],
)
def test_anything_but_success_is_a_failure_and_no_redirect_is_followed(status, error):
    with receiving(lambda _: status) as (url, requests):
        assert HttpReceiver(url, SECRET).post({"msg_1": "{}"}, 0) == {"msg_1": error}
    assert requests.qsize() == 1


def test_a_receiver_that_never_answers_is_left():
    over = Event()
    with receiving(lambda _: over.wait() and None) as (url, _):
        errors = HttpReceiver(url, SECRET, seconds=0.01).post({"msg_1": "{}"}, 0)
        over.set()
    assert errors["msg_1"].startswith("No answer")


def test_an_event_is_tried_for_a_day_under_one_id_and_can_then_be_sent_again(world):
    worker, began = Worker(world), world.clock.now()
    olive = operator(world)
    worker.receiver_is_down = True
    win_number(world, world.account())
    for _ in range(4 * 27):
        worker.wait(15 * MINUTE)
        worker.sweep()
    [id_] = {id_ for id_, _ in worker.tries}
    assert DAY <= worker.tries[-1][1] - began <= DAY + HOUR
    [shown] = olive.get(LIST).expect(200)["items"]
    assert (shown["id"], shown["tries"]) == (id_, len(worker.tries))
    assert (shown["error"], shown["nextTry"]) == ("It answered 500.", None)

    worker.receiver_is_down = False
    assert olive.post(RESEND).expect(200) == {"count": 1}
    assert len(worker.events("match.finished")) == 1
    assert worker.tries[-1][0] == id_
    assert olive.get(LIST).expect(200) == {"enabled": True, "items": [], "next": None}


def test_many_failures_are_listed_in_pages_and_all_sent_again(world):
    worker, count = Worker(world), 3 * AT_ONCE
    olive, ada = operator(world), world.account()
    worker.receiver_is_down = True
    for _ in range(count):
        ada.resign(ada.start("number")).expect(200)
    worker.wait()
    first = olive.get(f"{LIST}?limit=40").expect(200)
    assert len(olive.get(f"{LIST}?cursor={first['next']}").json["items"]) == count - 40
    assert olive.get(f"{LIST}?cursor=x").status == 422
    worker.receiver_is_down = False
    assert olive.post(RESEND).expect(200) == {"count": count}
    assert len(worker.events("match.finished")) == count


def test_an_event_whose_job_was_never_sent_is_found_by_the_sweep(world):
    worker = Worker(world)
    worker.queue_is_down = True
    win_number(world, world.account())
    assert worker.events("match.finished") == []
    worker.sweep()
    assert len(worker.delivered) == 1


def test_a_broken_secret_raises_the_alarm_leaves_no_job_to_repeat_and_loses_no_event(
    world, caplog, capsys
):
    worker, broken = Worker(world), "hush!h"
    win_number(world, world.account())
    world.configure(stack="games", deployed=True)
    run_job(Job("events"), replace(world.ctx, receiver=lambda: HttpReceiver(URL, broken)))
    assert json.loads(capsys.readouterr().out)["Faults"] == [1]
    assert ("job failed" in caplog.messages, "hush" in caplog.text) == (True, False)
    worker.sweep()
    assert len(worker.delivered) == 1


def test_an_idle_sweep_writes_nothing(world):
    worker, store = Worker(world), world.wrap_store(Counting)
    worker.sweep()
    assert store.during(worker.sweep) == [("get", 1), ("query", 0), ("query", 0)]


def test_while_a_receiver_hangs_no_other_worker_waits_on_it_and_deadlines_are_met(world):
    worker = Worker(world)
    ada, post, during = world.guest(), worker.post, []
    match = ada.start("cards", {"turnSeconds": 5}, bots=1)

    def hang(bodies, now):
        worker.post = post
        ada.resign(ada.start("number")).expect(200)
        worker.wait(6 * SECOND)
        during.append((len(worker.tries), "!" in world.stored(match).log))
        return post(bodies, now)

    worker.post = hang
    win_number(world, ada)
    worker.wait()
    assert during == [(0, True)]
    assert len(worker.delivered) >= 2


def test_commands_write_events_for_a_server_that_sends_them_and_a_dump_carries_them(tmp_path):
    old, new, dump = tmp_path / "old", tmp_path / "new", tmp_path / "dump.jsonl"
    world = world_in(old)
    worker = Worker(world)
    worker.receiver_is_down = True
    world.account("carl")
    worker.sweep()
    assert parlour("webhooks", "list", "--data", old) == "No event is waiting.\n"
    parlour("users", "delete", "carl", "--yes", "--data", old)
    world.clock.sleep(Clock().now() - world.clock.now())
    worker.sweep()
    parlour("dump", dump, "--data", old)
    parlour("load", dump, "--data", new)
    assert re.fullmatch(
        r"msg_\w+  player.deleted .* tries: 1 .* It answered 500.\n",
        parlour("webhooks", "list", "--data", new),
    )
    worker = Worker(world_in(new))
    parlour("webhooks", "resend", "--data", new)
    worker.wait(MINUTE)
    worker.sweep()
    assert len(worker.events("player.deleted")) == 1


def test_the_local_queue_is_in_the_store_and_keeps_a_job_that_fails_for_a_day(world):
    queue = StoredQueue(world.store, world.clock)
    world.ctx = replace(world.ctx, queue=lambda: queue)
    match = world.guest().start("mastermind", {"players": 2})
    world.guest().join(match).expect(200)
    world.clock.sleep(DAY)
    queue.send(Job("deadline", "no id", sent=world.clock.now()), 0)
    world.clock.sleep(SECOND)
    run_due_jobs(replace(world.ctx, queue=lambda: StoredQueue(world.store, world.clock)))
    assert "!" in world.stored(match).log
    world.clock.sleep(MINUTE)
    assert "no id" in [Job.of(item.body).match_id for item in queue.due()]
    world.clock.sleep(DAY)
    run_due_jobs(world.ctx)
    world.clock.sleep(MINUTE)
    assert queue.due() == []


def test_a_server_makes_its_own_secret_and_takes_up_what_was_left_before_it_started(tmp_path):
    world = world_in(tmp_path / "data", ago=HOUR)
    Worker(world)
    world.ctx = replace(world.ctx, queue=lambda: StoredQueue(world.store, world.clock))
    ada = world.guest()
    resigned, unread = ada.resign(ada.start("number")).json, ada.start("phrase")
    with (
        receiving() as (url, requests),
        Server(tmp_path, {"PARLOUR_WEBHOOK_URL": url}) as server,
    ):
        sent = [requests.get(timeout=30) for _ in range(2)]
        assert httpx.get(f"{server.url}/v2/health", trust_env=False).status_code == 200
    file = server.data / "webhook-secret"
    assert (str(file) in server.greeting, file.stat().st_mode & 0o777) == (True, 0o600)
    for _, headers, body in sent:
        Webhook(file.read_text()).verify(body, headers)
    ended = {json.loads(body)["data"]["matchId"] for *_, body in sent}
    assert ended == {resigned["id"], unread["id"]}


@pytest.mark.parametrize(
    ("url", "good"),
    [
        ("https://app.example.com/hooks?key=hush", True),
        ("http://localhost:8000/hooks", True),
        ("http://app.example.com/hush", False),
        ("http://localhost.example.com/hush", False),
        ("http://localhost@example.com/hush", False),
        ("hush", False),
    ],
)
def test_the_address_is_https_or_loopback_for_the_template_too(url, good):
    assert bool(re.fullmatch(TEMPLATE["Parameters"]["WebhookUrl"]["AllowedPattern"], url)) == good
    if good:
        assert Settings.read({"PARLOUR_WEBHOOK_URL": url}).writes_events
    else:
        with pytest.raises(BadSetting, match=r"^(?!.*hush)PARLOUR_WEBHOOK_URL"):
            Settings.read({"PARLOUR_WEBHOOK_URL": url})


def test_the_secret_that_a_stack_draws_is_base64():
    recipe = TEMPLATE["Resources"]["WebhookSecret"]["Properties"]["GenerateSecretString"]
    assert (recipe["ExcludePunctuation"], recipe["PasswordLength"] % 4) == (True, 0)


@pytest.mark.parametrize("secret", ["hush", "whsec_hush", "whsec_" + "hush!" * 8, "hush" * 8])
def test_a_weak_secret_is_refused_and_not_quoted(secret):
    with pytest.raises(BadSetting, match=r"^(?!.*hush)PARLOUR_WEBHOOK_SECRET"):
        Settings.read({"PARLOUR_WEBHOOK_SECRET": secret})
    assert Settings.read({"PARLOUR_WEBHOOK_SECRET": SECRET}).webhook_secret == SECRET
