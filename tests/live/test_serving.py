"""Real sockets, on `parlour serve`."""

import asyncio
import json
import socket as tcp
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from parlour.clock import Clock
from parlour_cli.gateway.sockets import LocalSockets

PING = '{"type": "ping"}'


@pytest.fixture
def guests(server):
    with httpx.Client(base_url=server.url) as one, httpx.Client(base_url=server.url) as two:
        for guest in (one, two):
            guest.post("/v2/guests").raise_for_status()
        yield one, two


def address(guest):
    return guest.post("/v2/live").json()["url"]


def opened(url):
    return connect(url, proxy=None)


def heard(socket):
    return json.loads(socket.recv(timeout=30))


def test_one_player_moves_and_the_other_hears_their_own_view(guests):
    ada, bob = guests
    with opened(address(ada)) as hers, opened(address(bob)) as his:
        match = ada.post(
            "/v2/matches", json={"game": "mastermind", "config": {"players": 2}}
        ).json()
        path = f"/v2/matches/{match['id']}"
        bob.post("/v2/matches/join", json={"code": match["joinCode"]})
        assert heard(hers)["match"]["status"] == "playing"
        ada.post(f"{path}/moves", json={"type": "code", "code": "RRGGBB"}).raise_for_status()
        pushed = heard(his)["match"]
        assert pushed == bob.get(path).json() | {"serverTime": pushed["serverTime"]}
        assert pushed["you"] == 1

        bob.delete("/v2/sessions/current")
        ada.post(f"{path}/resign").raise_for_status()
        his.send(PING)
        with pytest.raises(ConnectionClosed):
            heard(his)
        hers.send(PING)
        assert heard(hers) == {"type": "pong"}


def test_a_post_from_the_loop_goes_at_once_and_one_from_a_thread_waits_for_it():
    sockets, sent = LocalSockets(Clock()), []

    async def send(message):
        sent.append(message["text"])

    async def post_both_ways():
        sockets.post([("ada", "now")])
        assert sent == ["now"]
        await asyncio.to_thread(sockets.post, [("ada", "later")])
        assert sent == ["now"]
        await sockets.deliver()

    sockets._open["ada"] = send
    asyncio.run(post_both_ways())
    assert sent == ["now", "later"]


def test_a_ticket_opens_only_the_one_path_and_reaches_no_log(server, guests):
    url = address(guests[0])
    for wrong in (url + "x", url.partition("?")[0], url.replace("/live", "/v2/me")):
        with pytest.raises(InvalidStatus, match="403"):
            opened(wrong)
    with opened(url) as socket:
        socket.send(PING)
        heard(socket)
    assert httpx.get(url.replace("ws", "http", 1)).status_code == 404
    log = server.log.read_text()
    assert "live.connect" in log
    assert url.rpartition(".")[2] not in log
    assert "Traceback" not in log


def test_junk_is_ignored_and_a_long_message_closes_the_socket(guests):
    with opened(address(guests[0])) as socket:
        for message in ("", "[", '{"type": "move"}', b"\xff", PING):
            socket.send(message)
        assert heard(socket) == {"type": "pong"}
        socket.send("x" * 1025)
        with pytest.raises(ConnectionClosed, match="1009"):
            heard(socket)


def test_a_client_that_never_reads_is_cut_off(server, guests):
    """The protocol's own pings are the quickest way to be owed megabytes."""
    url = urlsplit(address(guests[0]))
    pings = Frame(Opcode.PING, bytes(125)).serialize(mask=True) * 1000
    with tcp.create_connection((url.hostname, url.port), timeout=30) as line:
        line.sendall(
            f"GET {url.path}?{url.query} HTTP/1.1\r\nHost: {url.netloc}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert line.recv(1024).startswith(b"HTTP/1.1 101")
        with pytest.raises(ConnectionError):
            all(line.sendall(pings) is None for _ in range(200))
    assert guests[1].get("/v2/me").status_code == 200
    assert "Traceback" not in server.log.read_text()
