"""One stack, in order: the last release, then this code, then other parameters.

A deployment takes most of a minute, so each does several jobs.
"""

import json
import shutil
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

import cfnlint
import pytest
from standardwebhooks import Webhook
from websockets.exceptions import ConnectionClosed, InvalidStatus

from deploy.aliases import functions_callable
from parlour.storage import Table
from parlour_cli.gateway.site import BUILT
from parlour_routes.table import FALLBACK, ROUTES
from tests.support.operators import ask_for_link, confirm, operator, token_in
from tests.support.worker import receiving
from tests.template import declared
from tests.template.journey import travel
from tests_deploy.commands import PARAMETERS, make, parlour, sam_deploy
from tests_deploy.early_play import play_early, seen_by, without_additions
from tests_deploy.gateway import GatewayWorld
from tests_deploy.ministack import (
    budget,
    client,
    configurations,
    mail_to,
    outputs,
    processed,
    redraw_webhook_secret,
    resources,
    set_routes,
)
from tests_deploy.released import IN_THE_CLONE, deploy_the_release, needs_the_release

STACK = "parlour-emulated"
ORIGINS = "https://example.com,http://localhost:5173"
WEB = "on" if shutil.which("npm") else "off"
needs_node = pytest.mark.skipif(WEB == "off", reason="Node.js is not installed")
PING = '{"type": "ping"}'
DOMAIN = "play.example.com"
SENDER = "Parlour <games@example.com>"


class Update(NamedTuple):
    printed: str
    resources_before: dict


@pytest.fixture(scope="module")
def world(build, tmp_path_factory):
    """The stack as it begins. A clone without the release begins with this code."""
    parameters = [*PARAMETERS, "AlarmEmail=alarms@example.com"]
    if IN_THE_CLONE:
        deploy_the_release(STACK, parameters, tmp_path_factory.mktemp("released"))
    else:
        sam_deploy(STACK, "--parameter-overrides", *parameters, "Nicknames=on")
        parlour("seed", "--stack", STACK)
    world = GatewayWorld(STACK, set_routes(STACK))
    with world.sockets:
        yield world


@pytest.fixture(scope="module")
def early(world):
    return play_early(world)


@pytest.fixture(scope="module")
def webhooks():
    with receiving() as address_and_requests:
        yield address_and_requests


@pytest.fixture(scope="module")
def update(world, webhooks, early):
    """`make deploy` takes the stack to this code, with every option on."""
    before = resources(STACK)
    changes = f"PARAMS=Web={WEB} Dashboard=on MonthlyBudget=20"
    changes += f" 'MailFrom={SENDER}' PublicUrl=https://{DOMAIN}"
    changes += f" WebhookUrl={webhooks[0]}"
    client("ses").verify_email_identity(EmailAddress="games@example.com")
    if WEB == "on":
        certificate = client("acm").request_certificate(DomainName=DOMAIN)["CertificateArn"]
        changes += f" DomainName={DOMAIN} CertificateArn={certificate}"
    deploy = ("deploy", f"STACK={STACK}", f"SMOKE_URL={world.url}", changes)
    if IN_THE_CLONE:
        # The emulator adds no route by itself, so the smoke test stops at the first new one.
        assert "There is no such route" in make(*deploy, ok=False).stderr
        assert set_routes(STACK) == world.url
    printed = make(*deploy).stdout
    redraw_webhook_secret(STACK)
    return Update(printed, before)


def callers_of(function):
    lambdas = client("lambda")
    try:
        policy = json.loads(lambdas.get_policy(FunctionName=function)["Policy"])
    except lambdas.exceptions.ResourceNotFoundException:
        return set()
    arns = (each["Condition"]["ArnLike"]["AWS:SourceArn"] for each in policy["Statement"])
    return {arn.rpartition(":")[2] for arn in arns}


@needs_the_release
def test_before_its_routes_leave_the_aliases_each_api_may_call_its_functions(world):
    real = resources(STACK)
    functions = {name: each for name, each in declared.FUNCTIONS.items() if name in real}
    before = {name: callers_of(real[name]) for name in functions}
    with functions_callable(client("cloudformation"), client("lambda"), STACK):
        for name, function in functions.items():
            api = real["Api" if "Events" in function else "LiveApi"]
            assert callers_of(real[name]) - before[name] == {f"{api}/*"}
    assert {name: callers_of(real[name]) for name in functions} == before


@needs_the_release
def test_an_upgrade_replaces_no_table_function_key_or_address(update):
    kept = [f"{table.title()}Table" for table in Table]
    kept += ["SigningSecret", "Api", "LiveApi", "FunctionLogs", "AccessLogs"]
    before, now = update.resources_before, resources(STACK)
    kept += [name for name in before if f"{name}Aliaslive" in before]
    assert [now[name] for name in kept] == [before[name] for name in kept]
    assert "V2GetMeAliaslive" in before.keys() - now.keys()


@needs_the_release
def test_an_upgrade_changes_no_right_of_the_code_that_is_still_running(update):
    rights = declared.of_type("AWS::IAM::Role") | declared.of_type("AWS::IAM::ManagedPolicy")
    assert rights.keys().isdisjoint(update.resources_before)


@needs_the_release
def test_an_upgrade_leaves_every_account_session_room_and_match_whole(world, early, update):
    seen = seen_by(early.account, early.guest, early.room)
    assert without_additions(seen, early.seen) == early.seen
    match = early.room.play(early.guest).expect(200)
    early.guest.move(match, type="phrase", phrase="otter").expect(200)
    early.room.start(2).expect(200)
    account, guest, matches = world.client().sign_in("early"), early.guest, early.open_matches
    coins = account.coins()
    phrase = matches["phrase"]
    account.move(phrase, type="phrase", phrase=world.phrase(phrase)).expect(200)
    assert account.coins() == coins + 100
    account.move(matches["minesweeper"], type="reveal", x=0, y=0).expect(200)
    account.move(matches["mastermind"], type="code", code="GGRRBB").expect(200)
    guest.move(matches["cards"], type="pick", position=2).expect(200)
    assert account.join(early.lobby).expect(200)["status"] == "playing"


def test_make_deploy_passes_the_smoke_test_and_ends_with_the_address(world, update):
    assert update.printed.splitlines()[-1] == f"Parlour is at {world.url}"
    assert "\nok  live " in update.printed


def test_an_update_keeps_nicknames_on_and_says_how_to_turn_them_off(update):
    assert "Nicknames are on" in update.printed
    assert 'PARAMS="Nicknames=off"' in update.printed


def test_make_deploy_creates_the_budget_and_the_stack_says_that_only_it_does(update):
    dollars, warnings = budget(f"{STACK}-us-east-1")
    assert (dollars, {email for *_, email in warnings}) == (20, {"alarms@example.com"})
    assert f"make deploy STACK={STACK}" in outputs(STACK)["Budget"]


def test_the_transformed_template_is_small_and_lints_in_every_region(update):
    template = processed(STACK)
    assert len(template["Resources"]) == declared.PROCESSED_RESOURCES <= 260
    assert len(json.dumps(template)) < 1_000_000
    regions = declared.TEMPLATE["Metadata"]["cfn-lint"]["config"]["regions"]
    errors_only = cfnlint.ManualArgs(regions=regions, ignore_checks=["W"])
    assert cfnlint.lint(json.dumps(template), config=errors_only) == []


def test_no_resource_is_asked_for_an_attribute_once_for_each_function(update):
    """SAM reads each function's own ARN for its route, and the socket API's id for three routes."""
    reads = Counter(declared.attributes_read(processed(STACK)["Resources"]))
    assert max(reads.values()) <= 3
    assert sum(count for name, count in reads.items() if name not in declared.FUNCTIONS) <= 16


def test_the_stacks_archives_lie_under_its_own_name(update):
    for resource in processed(STACK)["Resources"].values():
        if resource["Type"] in ("AWS::Lambda::Function", "AWS::Lambda::LayerVersion"):
            archive = resource["Properties"].get("Code") or resource["Properties"]["Content"]
            assert archive["S3Key"].startswith(f"{STACK}/")


@needs_node
def test_a_domain_is_the_stacks_address_and_its_record_is_asked_for(update):
    given = outputs(STACK)
    assert given["Url"] == f"https://{DOMAIN}"
    assert f"{DOMAIN} needs a CNAME or an alias record to {given['DomainTarget']}" in update.printed
    found = client("cloudfront").get_distribution_config(Id=resources(STACK)["WebDistribution"])
    assert found["DistributionConfig"]["Aliases"]["Items"] == [DOMAIN]


@needs_node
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


def test_an_operator_finds_an_account_from_before_the_update(world, early, update):
    olga = operator(world, "olga")
    for asked in ("FORGETFUL", "forgetful@example.com"):
        [found] = olga.get(f"/v2/admin/players?q={asked}").expect(200)["items"]
        assert found["id"] == early.forgetful.player["id"]


def test_a_reset_link_comes_through_ses_and_works_once(world, early, update):
    for address in ("nobody@example.com", "forgetful@example.com"):
        ask_for_link(world.client(), address).expect(202)
    assert mail_to("nobody@example.com") == []
    [mail] = mail_to("forgetful@example.com")
    token = token_in(mail["BodyText"])
    assert (mail["Source"], f"https://{DOMAIN}/reset#{token}" in mail["BodyText"]) == (SENDER, True)
    confirm(world.client(), token, "battery staple").expect(201)
    confirm(world.client(), token, "another go at it").expect(404)
    assert early.forgetful.get("/v2/me").status == 401
    world.client().sign_in("forgetful", "battery staple")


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


def test_the_worker_pushes_an_unread_timeout_and_delivers_a_signed_event(world, webhooks, update):
    ada, bob = world.guest(), world.guest()
    his, match = _listen(world, bob), ada.start("cards", {"turnSeconds": 5})
    begun = bob.join(match).expect(200)
    assert _heard(his)["version"] > begun["version"]
    assert "!" in world.stored(match).log

    ada.resign(match)  # Unless its clock has ended it already.
    stored = client("secretsmanager").get_secret_value(SecretId=outputs(STACK)["WebhookSecret"])
    while match["id"].encode() not in (request := webhooks[1].get(timeout=60))[2]:
        pass
    event = Webhook(f"whsec_{stored['SecretString']}").verify(request[2], request[1])
    assert (event["type"], event["data"]["matchId"]) == ("match.finished", match["id"])


@contextmanager
def detached(role, policy):
    iam, real = client("iam"), resources(STACK)
    attachment = {"RoleName": real[role], "PolicyArn": real[policy]}
    iam.detach_role_policy(**attachment)
    try:
        yield
    finally:
        iam.attach_role_policy(**attachment)


def test_live_a_move_stands_though_its_function_may_not_push(world, update):
    ada, bob = world.guest(), world.guest()
    hers, match = _listen(world, ada), ada.start("cards")
    with detached("MatchesRole", "PushPolicy"):
        bob.join(match).expect(200)
    bob.resign(match).expect(200)
    assert _heard(hers)["match"]["status"] == "finished"


@pytest.mark.parametrize("policy", ["RecordsPolicy", "SessionsPolicy"])
def test_a_route_fails_without_a_right_that_it_needs(early, update, policy):
    match = early.account.start("number")
    with detached("MatchesRole", policy):
        assert early.account.resign(match).error == (500, "internal_error")
    early.account.resign(match).expect(200)


def test_a_change_of_parameters_alone_reaches_every_function_and_keeps_the_others(early, update):
    functions_before = configurations(STACK)
    changes = (f"AllowedOrigins={ORIGINS}", "Dashboard=off")
    sam_deploy(STACK, "--parameter-overrides", *changes)
    for name, function in configurations(STACK).items():
        before = functions_before[name]
        assert function["CodeSha256"] == before["CodeSha256"]
        assert function["Layers"] == before["Layers"]
        variables = function["Environment"]["Variables"]
        assert variables["PARLOUR_ALLOWED_ORIGINS"] == ORIGINS
        assert variables["PARLOUR_BCRYPT_COST"] == "4"
        assert variables.keys() == before["Environment"]["Variables"].keys()
    reply = early.account.get("/v2/me", headers={"Origin": "http://localhost:5173"})
    assert reply.headers["Access-Control-Allow-Origin"] == "http://localhost:5173"
    assert resources(STACK).keys() & {"Overview", "AlarmSubscription"} == {"AlarmSubscription"}
