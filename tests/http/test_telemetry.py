import io
import json
import os
import subprocess
import sys

import pytest

from parlour.http.telemetry import log_handler
from parlour.matches.match import match_key
from parlour.storage import Put
from tests.support.client import PASSWORD


@pytest.fixture
def log():
    stream = io.StringIO()
    usual = log_handler.setStream(stream)
    yield stream
    log_handler.setStream(usual)


def test_each_request_logs_one_structured_line(world, log):
    world.client().get("/v2/me")
    line = json.loads(log.getvalue())
    assert (line["route"], line["status"], line["code"]) == ("v2.get_me", 401, "unauthenticated")


def test_logs_hold_nothing_private_even_when_a_record_is_damaged(world, log):
    ada = world.account(email="ada@example.com")
    match = ada.start("phrase")
    stored = world.stored(match)
    world.store.commit([Put(match_key(stored.id), stored.model_dump_json(exclude={"game"}))])
    assert ada.move(match, type="phrase", phrase=stored.setup.draw.phrase).status == 500
    line = json.loads(log.getvalue().splitlines()[-1])  # The dashboard asks for these fields.
    assert (line["level"], line["exception_name"]) == ("ERROR", "ValidationError")
    private = (PASSWORD, ada.token, "ada@", ada.address, stored.seed[:8], stored.setup.draw.phrase)
    assert [text for text in (*private, "input_value") if text in log.getvalue()] == []


@pytest.mark.parametrize(("level", "logged"), [("", ["a", "b"]), ("WARN", ["b"])])
def test_lambdas_own_variable_sets_the_level(level, logged):
    program = "from parlour.http.telemetry import logger; logger.info('a'); logger.error('b')"
    env = os.environ | {"AWS_LAMBDA_LOG_LEVEL": level}
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, check=True)
    assert [json.loads(line)["message"] for line in done.stderr.splitlines()] == logged


def test_a_deployment_emits_metrics(world, capsys):
    world.configure(deployed=True, stack="games")
    world.guest().start("number")
    world.client().post("/v2/sessions", {"username": "ada", "password": "wrong"})
    started, failed = map(json.loads, capsys.readouterr().out.splitlines())
    assert started["_aws"]["CloudWatchMetrics"][0]["Namespace"] == "Parlour"
    assert (started["service"], started["MatchesStarted"]) == ("games", [1])
    assert (failed["FailedSignIns"], "MatchesStarted" in failed) == ([1], False)
