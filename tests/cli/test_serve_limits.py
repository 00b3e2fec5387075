"""`parlour serve` under odd, oversized and half-sent requests, and on a disk that is full."""

import json
import os
import resource
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import httpx
import pytest
from websockets.exceptions import ConnectionClosedOK
from websockets.sync.client import connect

from parlour_cli.gateway.limits import MOST_QUEUED
from tests.support.server import Server

POST = b"POST /v2/guests HTTP/1.1\r\nHost: localhost\r\n"
HALF_SENT = [b"", POST, POST + b"Content-Length: 9\r\n\r\n{"]
HEALTH = b"GET /v2/health HTTP/1.1\r\nHost: localhost\r\n\r\n"


def command_after(statement):
    return [sys.executable, "-c", f"{statement}; from parlour_cli.main import main; main()"]


SHORT_OF_FILES = command_after(
    "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (32, 128)); "
    "from parlour_cli.gateway import limits; limits.LimitedProtocol.patience = 600"
)


def line_to(server, sent):
    line = socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), 30)
    line.sendall(sent)
    return line


def reply_on(line):
    reply = HTTPResponse(line)
    reply.begin()
    return reply.status, reply.read()


def test_a_request_that_offers_http2_keeps_its_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    with httpx.Client(base_url=server.url, headers=offer) as client:
        for name in ("grace", "edsger"):
            assert client.post("/v2/guests", json={"name": name}).json()["player"]["name"] == name


@pytest.mark.parametrize(
    ("count", "size", "status"), [(1, 32 * 2**20, 431), (40_000, 1, 431), (100, 500, 201)]
)
def test_a_head_has_limits(server, count, size, status):
    with line_to(server, POST + (b"A:" + b"a" * size + b"\r\n") * count + b"\r\n") as line:
        assert reply_on(line)[0] == status


@pytest.mark.parametrize("length", [b"302", b"0" * 5000 + b"302"], ids=["plain", "padded"])
def test_the_lines_of_a_body_are_not_headers(server, length):
    head = POST + b"Content-Length: %s\r\n\r\n" % length
    with line_to(server, head + b"{" + b"\n" * 300 + b"}") as line:
        assert reply_on(line)[0] == 201


@pytest.mark.parametrize(
    "sent",
    [
        b"hello\r\n\r\n",
        HEALTH.replace(b"\r", b""),
        HEALTH.replace(b"GET", b"CONNECT"),
        POST + b"Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n",
    ],
)
def test_what_is_not_plain_http_is_refused(server, sent):
    with line_to(server, sent) as line:
        assert reply_on(line)[0] == 400


def test_headers_after_a_chunked_body_are_ignored_and_have_a_limit(server):
    sent = POST + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\nOrigin: http://localhost"
    with line_to(server, sent + b"\r\n\r\n") as line:
        reply = HTTPResponse(line)
        reply.begin()
        assert (reply.status, reply.getheader("Access-Control-Allow-Origin")) == (201, None)
    with pytest.raises(ConnectionError), line_to(server, sent + b"a" * 2**20) as line:
        reply_on(line)


def test_only_a_few_requests_may_be_sent_ahead_of_their_replies(server):
    last = HEALTH.replace(b"Host", b"Connection: close\r\nHost")
    with line_to(server, HEALTH * MOST_QUEUED + last) as line, line.makefile("rb") as replies:
        assert replies.read().count(b"HTTP/1.1 200") == MOST_QUEUED + 1
    with line_to(server, HEALTH * 100) as line, pytest.raises(ConnectionError):
        reply_on(line)


@pytest.mark.parametrize("path", [b"/v2/guests", b"/v2/nowhere"])
def test_a_body_declared_as_a_gigabyte_is_refused_before_it_is_sent(server, path):
    head = b"Content-Length: 1000000000\r\nExpect: 100-continue\r\n\r\n"
    with line_to(server, POST.replace(b"/v2/guests", path) + head) as line:
        assert line.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
        assert json.loads(reply_on(line)[1])["code"] == "body_too_large"


def test_a_body_with_no_end_is_refused(server):
    chunks = (b"100000\r\n" + b" " * 0x100000 + b"\r\n") * 11
    with line_to(server, POST + b"Transfer-Encoding: chunked\r\n\r\n" + chunks) as line:
        assert reply_on(line)[0] == 413


def test_half_sent_requests_are_cut_off_and_lines_in_good_order_are_not(tmp_path):
    hasty = command_after(
        "from parlour_cli.gateway import limits; limits.LimitedProtocol.patience = 0.5"
    )
    with Server(tmp_path, command=hasty) as server, ExitStack() as stack:
        client = stack.enter_context(httpx.Client(base_url=server.url))
        client.post("/v2/guests")
        live = stack.enter_context(connect(client.post("/v2/live").json()["url"], proxy=None))
        idle = stack.enter_context(line_to(server, HEALTH))
        assert reply_on(idle)[0] == 200
        after_one = [stack.enter_context(line_to(server, HEALTH + s)) for s in HALF_SENT[1:]]
        assert [reply_on(line)[0] for line in after_one] == [200, 200]
        idle_blank = stack.enter_context(line_to(server, HEALTH))
        assert reply_on(idle_blank)[0] == 200
        idle_blank.sendall(b"\r\n")
        for line in [
            *after_one,
            idle_blank,
            *(stack.enter_context(line_to(server, s)) for s in HALF_SENT),
        ]:
            with pytest.raises(ConnectionResetError):
                reply_on(line)
        assert httpx.get(f"{server.url}/v2/health").status_code == 200
        idle.sendall(HEALTH)
        assert reply_on(idle)[0] == 200
        live.send('{"type":"ping"}')
        assert json.loads(live.recv(30)) == {"type": "pong"}


def test_more_half_sent_requests_than_it_has_files_neither_stall_it_nor_keep_it_running(tmp_path):
    with Server(tmp_path, command=SHORT_OF_FILES) as server, ExitStack() as stack:
        for _ in range(45):
            for sent in HALF_SENT:
                stack.enter_context(line_to(server, sent))
            assert reply_on(stack.enter_context(line_to(server, HEALTH)))[0] == 200
        server.process.terminate()
        server.process.wait(30)
    assert "Cancel" not in server.log.read_text()


def test_idle_lines_make_room_before_a_request_that_has_just_begun(tmp_path):
    with Server(tmp_path, command=SHORT_OF_FILES) as server, ExitStack() as stack:
        for _ in range(150):
            begun = stack.enter_context(line_to(server, POST + b"Content-Length: 2\r\n\r\n"))
            assert reply_on(stack.enter_context(line_to(server, HEALTH)))[0] == 200
            begun.sendall(b"{}")
            assert reply_on(begun)[0] == 201


def test_a_socket_is_closed_at_the_end_of_its_life(tmp_path):
    brief = command_after("from parlour_cli.gateway import sockets; sockets.LONGEST_CONNECTION = 1")
    with Server(tmp_path, command=brief) as server, httpx.Client(base_url=server.url) as client:
        client.post("/v2/guests")
        url = client.post("/v2/live").json()["url"]
        with connect(url, proxy=None) as live, pytest.raises(ConnectionClosedOK):
            live.recv(30)


def move_slowly(folder, command, asked, move):
    """The server's work on the move lasts until another request has been answered."""
    os.mkfifo(folder / "thinking")
    with (
        Server(folder, command=command) as server,
        httpx.Client(base_url=server.url) as client,
        ThreadPoolExecutor() as thread,
    ):
        client.post("/v2/guests")
        path = f"/v2/matches/{client.post('/v2/matches', json=asked).json()['id']}/moves"
        moving = thread.submit(client.post, path, json=move)
        with (folder / "thinking").open("w"):
            assert httpx.get(f"{server.url}/v2/health").status_code == 200
        return moving.result().json()


THINKING_BOT = command_after(
    "from parlour.games.cards import bot; choose = bot.choose; "
    "bot.choose = lambda *facts: print(open('thinking').read()) or choose(*facts)"
)


def test_others_are_served_while_a_bot_thinks_and_the_move_is_made_once(tmp_path):
    asked = {"game": "cards", "bots": 1, "config": {"shuffled": False}}
    match = move_slowly(tmp_path, THINKING_BOT, asked, {"type": "pick", "position": 1})
    assert [pick["seat"] for pick in match["view"]["picks"]] == [0, 1]


SLOW_BOARD = command_after(
    "from parlour.games.minesweeper import generator; lay = generator.no_guess; "
    "generator.no_guess = lambda *facts: print(open('thinking').read()) or lay(*facts)"
)


def test_others_are_served_while_a_board_that_needs_no_guess_is_made(tmp_path):
    asked = {"game": "minesweeper", "config": {"noGuess": True}}
    match = move_slowly(tmp_path, SLOW_BOARD, asked, {"type": "reveal", "x": 4, "y": 4})
    assert match["view"]["moves"] == 1


def test_a_monitor_may_ask_with_head(server):
    reply = httpx.head(f"{server.url}/v2/health")
    assert (reply.status_code, reply.content) == (200, b"")
    assert httpx.head(f"{server.url}/v2/me").status_code == 405


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Needs Linux")
def test_while_files_cannot_grow_writes_and_health_are_503_and_then_it_recovers(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        client.post("/v2/guests")
        path = f"/v2/matches/{client.post('/v2/matches', json={'game': 'number'}).json()['id']}"
        before = client.get(path).json()["version"]

        def statuses():
            move = client.post(f"{path}/moves", json={"type": "number", "number": 1})
            return move.status_code, client.head("/v2/health").status_code

        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        assert statuses() == (503, 503)
        assert client.get(path).json()["version"] == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        assert statuses() == (200, 200)
