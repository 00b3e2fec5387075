"""A refusal says why in codes and facts, for a client that does not show its English."""

import pytest

from tests.support.buzzer import Buzzer, seated
from tests.support.toy_games import registered

ACCOUNT = {"username": "ada", "password": "correct horse"}


def causes(reply):
    return {fault["path"]: fault["cause"] for fault in reply.expect(422)["errors"]}


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("password", "secret", {"code": "too_short", "least": 8}),
        ("password", "s" * 129, {"code": "too_long", "most": 128}),
        ("password", 5, {"code": "invalid"}),
        ("username", "a b", {"code": "bad_username", "least": 2, "most": 32}),
        ("colour", "red", {"code": "unknown_field"}),
    ],
)
def test_a_field_has_a_cause_that_does_not_quote_it(sqlite_world, field, value, cause):
    reply = sqlite_world.client().post("/v2/users", ACCOUNT | {field: value})

    assert (causes(reply), reply.json["cause"]) == ({field: cause}, None)


@pytest.mark.parametrize(
    ("config", "field", "cause"),
    [
        ({"rows": 0}, "rows", {"code": "too_small", "least": 1}),
        ({"rows": 1.5}, "rows", {"code": "not_whole"}),
        ({"rows": 9, "cols": 9, "mines": 28}, "mines", {"code": "too_many_mines", "most": 27}),
    ],
)
def test_a_config_has_a_cause(sqlite_world, config, field, cause):
    reply = sqlite_world.guest().post("/v2/matches", {"game": "minesweeper", "config": config})

    assert causes(reply) == {f"config.{field}": cause}


def test_a_cause_tells_apart_the_uses_of_one_code(sqlite_world):
    ada = sqlite_world.account()

    assert ada.get("/v2/packs/none").expect(404)["cause"] == {"code": "no_such_pack"}
    assert ada.get("/v2/matches/1").expect(404)["cause"] is None


def test_only_a_packaged_games_sentence_is_passed_on(sqlite_world):
    ada, bob, cyd = (sqlite_world.account(name) for name in ("ada", "bob", "cyd"))
    with registered(Buzzer):
        refused = ada.move(seated(ada, bob, cyd), type="call", heads=True).expect(409)
    assert refused["cause"] == {"code": "games_own", "text": "Buzz first, and then call."}

    assert causes(ada.move(ada.start("number"), type="buzz")) == {"type": {"code": "invalid"}}
