import json

import pytest

from parlour.storage import Table
from tests.support.stores import Passthrough


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", ""])
def test_json_is_read_whatever_its_content_type(world, content_type):
    body = b'\xef\xbb\xbf{"name": "ada"}\r\n'
    reply = world.client().post("/v2/guests", body=body, headers={"Content-Type": content_type})
    assert reply.expect(201)["player"]["name"] == "ada"


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b'{"name":', (400, "malformed_json")),
        (b"name=ada", (400, "malformed_json")),
        (b'{"name": "\xff"}', (400, "malformed_json")),
        (b'{"name": NaN}', (400, "malformed_json")),
        (b"[" * 10_000 + b"]" * 10_000, (400, "malformed_json")),
        (b'{"name": ' + b"9" * 10_000 + b"}", (400, "malformed_json")),
        (b" " * 65_537, (413, "body_too_large")),
        (b"[]", (422, "invalid_input")),
        (b"null", (422, "invalid_input")),
        (json.dumps({"x" * 5000: 1}).encode(), (422, "invalid_input")),
    ],
    ids=range(10),
)
def test_a_bad_body_gets_a_short_problem(world, body, error):
    reply = world.client().post("/v2/guests", body=body)
    assert (reply.error, reply.headers["Content-Type"]) == (error, "application/problem+json")
    assert len(reply.text) < 1000


@pytest.mark.parametrize(
    ("target", "status"),
    [
        ("/v2/matches/" + "1" * 3000, 404),
        ("/v2/matches/%00", 404),
        ("/v2/matches?cursor=" + "1" * 3000, 422),
        *(
            (f"{path}?cursor=x", 422)
            for path in ("/v2/matches", "/v2/me/ledger", "/v2/leaderboards/number")
        ),
        *(
            (f"/v2/matches?limit={limit}", 422)
            for limit in ("0", "101", "", "1.5", "²", "1&limit=2")
        ),
        ("/v2/matches?status=over", 422),
        ("/v2/matches?game=chess", 422),
        ("/v2/matches?limt=5", 422),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_id_or_query_is_a_4xx(world, target, status):
    assert world.guest().get(target).status == status


def test_an_overlong_idempotency_key_is_refused(world):
    guest = world.guest()
    assert guest.move(guest.start("number"), key="k" * 256, type="number", number=1).status == 422


@pytest.mark.parametrize("path", ["/v2/health", "/API/game/letters/", "/nowhere"])
def test_a_named_stage_gives_the_same_result(world, path):
    client = world.client()
    entry, event = client.event("GET", path)
    event["rawPath"], event["requestContext"]["stage"] = f"/prod{path}", "prod"
    assert client.send(entry, event) == client.get(path)


def test_unknown_paths_and_methods(world):
    client = world.client()
    assert client.get("/v2/nothing").error == client.get("/v2/me/").error == (404, "not_found")
    wrong = client.put("/v2/me")
    assert (wrong.error, wrong.headers["Allow"]) == (
        (405, "method_not_allowed"),
        "DELETE, GET, PATCH",
    )


def test_until_it_is_seeded_the_api_names_the_command(world):
    world.configure(stack="games")
    world.store.delete_many(item.key for item in world.store.scan(Table.PHRASES))
    ada = world.account()
    for reply in (
        ada.get("/v2/health"),
        ada.get("/v2/games"),
        ada.post("/v2/matches", {"game": "phrase"}),
    ):
        assert reply.error == (503, "not_seeded")
        assert "`parlour seed --stack games`" in reply.json["detail"]
        assert reply.headers["Retry-After"]


def test_a_fault_is_a_500_that_tells_the_client_nothing(world):
    class Broken(Passthrough):
        def get(self, keys):
            raise RuntimeError("the inner workings")

    world.wrap_store(Broken)
    reply = world.client().get("/v2/health")
    assert reply.error == (500, "internal_error")
    assert "inner" not in reply.text


@pytest.mark.parametrize(
    ("method", "target", "body"),
    [
        ("POST", "/v2/matches", b"{"),
        ("POST", "/v2/matches", b'{"game":"chess"}'),
        ("GET", "/v2/matches?limit=0", b""),
        ("GET", "/v2/matches/abc", b""),
        ("POST", "/api/matches/current/guesses", b'{"number":0}'),
        ("POST", "/start_game", b"{}"),
        ("GET", "/game_details", b""),
        ("POST", "/v1/games", b"{}"),
    ],
)
def test_an_ended_session_is_401_whatever_else_is_wrong(world, method, target, body):
    ada = world.account()
    assert ada.request(method, target, body=body).status != 401
    ada.delete("/v2/sessions/current")
    assert ada.request(method, target, body=body).status == 401


def test_a_guest_is_a_stranger_to_the_cards_api_whatever_else_is_wrong(world):
    guest = world.guest()
    assert guest.post("/start_game", {}).status == guest.get("/game_details/1").status == 401


def test_an_empty_cursor_is_the_first_page(world):
    assert world.guest().get("/v2/matches?cursor=").json == {"items": [], "next": None}
