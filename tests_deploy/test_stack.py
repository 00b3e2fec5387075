"""One stack, in order: deployed by hand, updated by `make deploy`, removed, deployed again."""

import json
import shutil
from typing import NamedTuple

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from parlour_cli.gateway.site import BUILT
from parlour_routes.table import FALLBACK, ROUTES
from tests.template.journey import PHRASE, travel
from tests.template.live_leg import PING
from tests_deploy.commands import NATIVE, make, sam
from tests_deploy.gateway import GatewayClient, GatewayWorld
from tests_deploy.ministack import add_routes, client, reach_sockets_by_path, resources

STACK = "parlour-emulated"
# The emulator runs functions on this machine. Cheap hashes and long timers allow for a slow one.
PARAMETERS = [f"Architecture={NATIVE}", "BcryptCost=4", "PhraseSeconds=600", "TurnSeconds=600"]
ORIGINS = "https://example.com,http://localhost:5173"
WEB = "on" if shutil.which("npm") else "off"


class Update(NamedTuple):
    printed: str
    early_player: GatewayClient
    early_match: dict


@pytest.fixture(scope="module")
def world(build):
    sam(
        "deploy",
        "--stack-name",
        STACK,
        "--parameter-overrides",
        *PARAMETERS,
        "AlarmEmail=alarms@example.com",
    )
    world = GatewayWorld(STACK, add_routes(STACK))
    with world.sockets:
        yield world


@pytest.fixture(scope="module")
def update(world):
    early = world.account("early")
    match = early.start("number")
    changes = f"PARAMS=Web={WEB} Dashboard=on AlarmEmail= AllowedOrigins={ORIGINS}"
    printed = make("deploy", f"STACK={STACK}", f"SMOKE_URL={world.url}", changes).stdout
    reach_sockets_by_path(STACK)
    return Update(printed, early, match)


def test_until_it_is_seeded_the_api_names_the_command_to_run(world):
    for reply in (world.client().get("/v2/health"), world.client().post("/api/game/start")):
        assert reply.status == 503
        assert f"parlour seed --stack {STACK}" in reply.text


def test_make_deploy_seeds_and_ends_with_the_address(world, update):
    assert update.printed.splitlines()[-1] == f"Parlour is at {world.url}"
    world.client().get("/v2/health").expect(200)


def test_an_update_keeps_sessions_coins_matches_and_earlier_parameters(update):
    early = update.early_player
    assert early.coins() == 100
    assert early.read(update.early_match)["commitment"] == update.early_match["commitment"]
    function = client("lambda").get_function_configuration(FunctionName=resources(STACK)["V2GetMe"])
    variables = function["Environment"]["Variables"]
    assert variables["PARLOUR_BCRYPT_COST"] == "4"


def test_an_update_applies_the_parameters_that_it_is_given(update):
    reply = update.early_player.get("/v2/me", headers={"Origin": "http://localhost:5173"})
    assert reply.headers["Access-Control-Allow-Origin"] == "http://localhost:5173"
    assert resources(STACK).keys() & {"Overview", "AlarmSubscription"} == {"Overview"}


@pytest.mark.skipif(WEB == "off", reason="Node.js is not installed")
def test_the_web_client_is_uploaded_with_its_types_and_lifetimes(update):
    s3, bucket = client("s3"), resources(STACK)["WebBucket"]
    page = s3.get_object(Bucket=bucket, Key="index.html")
    assert page["Body"].read() == (BUILT / "index.html").read_bytes()
    assert (page["ContentType"], page["CacheControl"]) == ("text/html; charset=utf-8", "no-cache")
    script = s3.head_object(Bucket=bucket, Key=f"assets/{next(BUILT.glob('assets/*.js')).name}")
    assert script["ContentType"].startswith("text/javascript")
    assert "immutable" in script["CacheControl"]


def test_every_route_works_with_its_own_role(world, update):
    world.called.clear()
    travel(world)
    assert world.called == {entry.function for entry in (*ROUTES, FALLBACK)}


def _listen(world, player):
    return world.connect(player.post("/v2/live").expect(201)["url"])


def _heard(socket):
    return json.loads(socket.recv(timeout=30))


def test_live_one_player_moves_and_the_other_hears_their_own_view(world, update):
    ada, bob = world.guest(), world.guest()
    hers, his = _listen(world, ada), _listen(world, bob)
    match = ada.start("mastermind", {"players": 2})
    bob.join(match).expect(200)
    assert _heard(hers)["match"]["status"] == "playing"
    ada.move(match, type="code", code="RRGGBB").expect(200)
    pushed = _heard(his)["match"]
    assert pushed == bob.read(match) | {"serverTime": pushed["serverTime"]}

    bob.delete("/v2/sessions/current").expect(204)
    ada.resign(match).expect(200)
    his.send(PING)
    with pytest.raises(ConnectionClosed):
        _heard(his)
    hers.send(PING)
    assert _heard(hers) == {"type": "pong"}


def test_live_a_ticket_is_checked_is_no_session_and_reaches_no_log(world, update):
    ada = world.guest()
    address, _, ticket = ada.post("/v2/live").expect(201)["url"].partition("?ticket=")
    for wrong in ("", ticket + "x", ada.token):
        with pytest.raises(InvalidStatus, match="403"):
            world.connect(f"{address}?ticket={wrong}")
    world.connect(f"{address}?ticket={ticket}")
    ada.token = ticket
    assert ada.get("/v2/me").error == (401, "unauthenticated")
    pages = client("logs").get_paginator("filter_log_events")
    found = pages.paginate(logGroupName=resources(STACK)["FunctionLogs"])
    log = "\n".join(found.search("events[].message"))
    assert "v2.open_live" in log
    assert ticket not in log


def test_live_a_move_stands_though_its_function_may_not_push(world, update):
    iam, real = client("iam"), resources(STACK)
    attachment = {"RoleName": real["V2JoinMatchRole"], "PolicyArn": real["Push"]}
    ada, bob = world.guest(), world.guest()
    hers, match = _listen(world, ada), ada.start("cards")
    iam.detach_role_policy(**attachment)
    try:
        bob.join(match).expect(200)  # It can still read connections, as it reads throttles.
        bob.resign(match).expect(200)
        assert _heard(hers)["match"]["status"] == "finished"
    finally:
        iam.attach_role_policy(**attachment)


@pytest.mark.parametrize("policy", ["Settle", "Sessions"])
def test_a_route_fails_without_a_right_that_it_needs(world, update, policy):
    iam, real = client("iam"), resources(STACK)
    attachment = {"RoleName": real["V2ResignRole"], "PolicyArn": real[policy]}
    match = update.early_player.start("number")
    iam.detach_role_policy(**attachment)
    try:
        assert update.early_player.resign(match).error == (500, "internal_error")
    finally:
        iam.attach_role_policy(**attachment)
    update.early_player.resign(match).expect(200)


def test_a_new_stack_takes_over_the_tables_of_a_removed_one(world, update):
    if bucket := resources(STACK).get("WebBucket"):
        for stored in client("s3").list_objects_v2(Bucket=bucket)["Contents"]:
            client("s3").delete_object(Bucket=bucket, Key=stored["Key"])
    sam("delete", "--stack-name", STACK, "--region", "us-east-1", "--no-prompts")
    # The old address is dead, which also shows that a failed smoke test fails the command.
    again = [f"STACK={STACK}", f"SMOKE_URL={world.url}", f"PARAMS={' '.join(PARAMETERS)}"]
    assert "but the smoke test failed" in make("deploy", *again, ok=False).stderr

    revived = GatewayWorld(STACK, add_routes(STACK))
    early = revived.client().sign_in("early")
    assert early.read(update.early_match)["status"] == "playing"
    assert revived.phrase(early.start("phrase")) == PHRASE, "Seeding must spare a loaded pack."
