"""`parlour serve`, as a process."""

import asyncio
import os
import socket
import subprocess
import threading

import httpx
import pytest

from parlour.accounts import signin
from parlour.http import runtime
from parlour_cli.gateway.app import Gateway
from tests.support.server import PARLOUR, Server


def serve(folder, *options, env=None):
    command = [*PARLOUR, "serve", "--data", str(folder), *options]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=60
    )


def test_it_greets_with_an_address_the_sample_accounts_and_a_request_that_works(server):
    assert "http://localhost:" in server.greeting
    assert "test / test, user / user, newuser / user" in server.greeting
    suggested = server.greeting.split()[-1].replace("localhost", "127.0.0.1")
    assert httpx.post(suggested).status_code == 201


def test_the_sample_accounts_are_as_described(server):
    def sign_in(username, password):
        body = {"username": username, "password": password}
        user = httpx.post(f"{server.url}/api/sessions", json=body).json()
        return user["coins"], user["gamesCount"]

    assert min(sign_in("test@test.it", "test")) > 0
    assert (sign_in("user", "user")[0], sign_in("newuser", "user")) == (0, (100, 0))


def test_a_huge_body_is_refused_and_the_connection_lives_on(server):
    with httpx.Client(base_url=server.url) as client:
        assert client.post("/v2/guests", content=b" " * 5_000_000).status_code == 413
        assert client.get("/v2/health").status_code == 200


def test_the_session_the_match_and_the_coins_survive_kill_9(tmp_path):
    with Server(tmp_path) as first, httpx.Client(base_url=first.url) as client:
        client.post("/v2/users", json={"username": "ada", "password": "correct horse"})
        path = f"/v2/matches/{client.post('/v2/matches', json={'game': 'phrase'}).json()['id']}"
        before = client.post(f"{path}/moves", json={"type": "letter", "letter": "T"}).json()
    with Server(tmp_path) as second:
        after = httpx.get(second.url + path, cookies=client.cookies).json()
    assert before["coins"] < 100
    assert after | {"serverTime": ""} == before | {"serverTime": ""}


def assert_one_line(result, words):
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    assert words in result.stderr


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_line(serve(tmp_path, "--port", str(taken.getsockname()[1])), "is in use")


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(serve(tmp_path / "file" / "data", "--port", "0"), "Cannot write")


def test_a_bad_setting_gets_one_line(tmp_path):
    result = serve(tmp_path, "--port", "0", env={"PARLOUR_BCRYPT_COST": "x"})
    assert_one_line(result, "PARLOUR_BCRYPT_COST")


@pytest.mark.parametrize("path", ["/v2/sessions", "/API/Sessions/"])
def test_a_move_is_answered_while_forty_sign_ins_are_under_way(world, monkeypatch, path):
    world.configure(throttling=False)
    ada, hashing, moved = world.account(), threading.Event(), threading.Event()
    match = ada.start("number")
    monkeypatch.setattr(signin, "password_matches", lambda *_: hashing.set() or moved.wait(30))
    runtime.use(world.ctx)

    async def story():
        transport = httpx.ASGITransport(Gateway(world.clock, embedded=True))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            body = {"username": "ada", "password": "x"}
            sign_ins = [asyncio.create_task(client.post(path, json=body)) for _ in range(40)]
            await asyncio.to_thread(hashing.wait, 30)
            move = await client.post(
                f"/v2/matches/{match['id']}/moves",
                json={"type": "number", "number": 1},
                headers={"Authorization": f"Bearer {ada.token}"},
            )
            answered_first = not any(task.done() for task in sign_ins)
            moved.set()
            await asyncio.gather(*sign_ins)
        return move.status_code, answered_first

    assert asyncio.run(story()) == (200, True)
