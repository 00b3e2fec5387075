import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from parlour.games import registry
from parlour.packs.catalogue import header_key
from parlour.packs.publishing import Publisher
from parlour.storage import Table
from parlour_cli.commands import smoke
from tests.support.commands import failure, parlour, run

STAGE = "/_aws/execute-api/abc/$default"
GATEWAY_ERROR = (502, '{"message": "Internal Server Error"}')


class Deployment(HTTPServer):
    """The real handlers under a stage path. `tamper` may replace a reply on its way out."""

    def __init__(self, world):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.world = world
        self.url = f"http://127.0.0.1:{self.server_port}{STAGE}"
        self.tamper = lambda route: None

    def leftovers(self):
        kept = (Table.USERS, Table.LEDGER, Table.SCORES, Table.SEATS)
        return [item.key for item in self.world.items(*kept)]


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        path = self.path.removeprefix(STAGE)
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        client = self.server.world.client()
        reply = client.request(self.command, path, body=body, headers=self.headers)
        status, text = self.server.tamper(f"{self.command} {path}") or (reply.status, reply.text)
        self.send_response(status)
        if status == 301:
            self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST = do_DELETE = answer  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def deployment(sqlite_world, monkeypatch):
    monkeypatch.setattr(smoke, "Clock", lambda: sqlite_world.clock)
    with Deployment(sqlite_world) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_every_game_is_played_to_its_end_and_nothing_is_left(deployment):
    scores = []
    deployment.tamper = lambda _: scores.extend(deployment.world.store.scan(Table.SCORES))
    printed = parlour("smoke", deployment.url + "/")
    for game in registry.BUNDLED:
        [line] = [line for line in printed.splitlines() if line.startswith(f"ok  {game} ")]
        assert "resigned" not in line
    assert deployment.leftovers() == scores == []


def test_an_operators_own_demo_pack_is_resigned(deployment):
    world = deployment.world
    own = ["The ferry leaves before the market opens"]
    Publisher(world.ctx, world.store, "demo").add(own, replace=True)
    assert "resigned" in parlour("smoke", deployment.url)


def test_a_phrase_clock_that_runs_out_is_an_ending(deployment):
    deployment.world.configure(phrase_seconds=1)
    deployment.tamper = lambda _: deployment.world.clock.advance(1500)
    assert "timeout" in parlour("smoke", deployment.url)


@pytest.mark.parametrize("broken", ["POST /v2/users", "/moves", "/ledger"])
def test_a_failure_midway_is_named_and_leaves_nothing(deployment, broken):
    deployment.tamper = lambda route: GATEWAY_ERROR if route.endswith(broken) else None
    result = run("smoke", deployment.url)
    assert result.exit_code == 1
    assert result.stderr.splitlines()[-1].endswith("answered 502: Internal Server Error")
    assert deployment.leftovers() == []


@pytest.mark.parametrize(
    ("broken", "reply", "cause"),
    [
        ("/ledger", (200, '{"items": []}'), "the ledger adds up to 0"),
        ("DELETE /v2/me", GATEWAY_ERROR, "parlour users delete smoke-"),
        ("/health", (200, "<html>Parked</html>"), "no reply of Parlour's"),
        ("/health", (301, ""), "redirects to /elsewhere"),
        ("/games", (200, "{}"), "not Parlour's"),
        ("/health", (503, '{"code": "busy", "detail": "Busy."}'), "503: Busy."),
    ],
)
def test_a_wrong_reply_fails_with_its_cause(deployment, broken, reply, cause):
    deployment.tamper = lambda route: reply if route.endswith(broken) else None
    result = run("smoke", deployment.url)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_busy_reply_is_asked_again_with_no_second_effect(deployment):
    busy = [(503, '{"code": "busy"}')]
    deployment.tamper = lambda route: busy.pop() if busy and route == "POST /v2/matches" else None
    parlour("smoke", deployment.url)
    assert busy == []


def test_an_unseeded_api_has_its_say(deployment):
    deployment.world.store.delete_many([header_key("standard")])
    assert "parlour seed" in run("smoke", deployment.url).stderr


def test_a_bad_url_gets_one_line(closed_url):
    assert "got no reply" in failure("smoke", closed_url)
    for url in ("localhost:3001", "", "http://", "http://localhost:port", "http://[::1"):
        assert "is not a URL" in failure("smoke", url)
