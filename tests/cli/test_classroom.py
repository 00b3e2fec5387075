"""`parlour serve` on a teacher's laptop. Its address is made up, and only loopback is bound."""

import asyncio
import socket

import httpx
import pytest
import uvicorn

from parlour_cli.commands import serve as command
from parlour_cli.gateway.address import own_address
from parlour_cli.gateway.site import Site

SAMPLE = {"username": "test", "password": "test"}


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Runs the command up to where it would take connections, and gives a way to call its app."""
    apps = []
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("<head></head>")
    monkeypatch.setenv("PARLOUR_BCRYPT_COST", "4")
    monkeypatch.setattr(command, "_listen", lambda *_: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(command, "own_address", lambda _: "192.168.1.20")
    monkeypatch.setattr(command, "Site", lambda **named: Site(tmp_path / "site", **named))
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: apps.append(server.config.app))

    def call(method, path, **more):
        client = httpx.AsyncClient(transport=httpx.ASGITransport(apps[-1]), base_url="http://local")
        return asyncio.run(client.request(method, path, **more))

    def start(**options):
        command.serve(data=tmp_path / "data", **options)
        return call

    return start


def test_no_samples_bars_their_passwords_and_their_sessions_until_it_is_left_off(serve, capsys):
    token = serve()("POST", "/v2/sessions", json=SAMPLE).json()["token"]
    session = {"Authorization": f"Bearer {token}"}
    capsys.readouterr()

    call = serve(no_samples=True, host="0.0.0.0")
    said = capsys.readouterr()
    assert "sample accounts" not in (said.out + said.err).lower()
    assert call("POST", "/v2/sessions", json=SAMPLE).json()["code"] == "bad_credentials"
    assert call("POST", "/api/sessions", json=SAMPLE).status_code == 401
    assert call("GET", "/v2/me", headers=session).status_code == 401
    teacher = {"username": "ada", "password": "correct horse"}
    call("POST", "/v2/users", json=teacher)
    assert call("POST", "/v2/sessions", json=teacher).is_success

    assert serve()("GET", "/v2/me", headers=session).status_code == 200


def test_a_new_folder_gets_packs_and_no_sample_accounts(serve):
    assert serve(no_samples=True)("GET", "/v2/games").json()["packs"]
    assert serve()("POST", "/v2/sessions", json=SAMPLE).status_code == 401


def test_on_every_interface_the_greeting_and_the_page_give_the_address_for_phones(serve, capsys):
    call = serve(no_samples=True, host="0.0.0.0")
    [line] = [line for line in capsys.readouterr().out.splitlines() if "Other devices" in line]
    address = line.split()[-1]
    assert address.startswith("http://192.168.1.20:")
    assert f'<meta name="network-address" content="{address}">' in call("GET", "/").text


def test_on_loopback_no_other_address_is_given(serve, capsys):
    assert "network-address" not in serve(no_samples=True)("GET", "/").text
    assert "192.168" not in capsys.readouterr().out


def test_with_no_network_it_says_what_to_do(serve, capsys, monkeypatch):
    monkeypatch.setattr(command, "own_address", lambda _: None)
    assert "network-address" not in serve(no_samples=True, host="0.0.0.0")("GET", "/").text
    assert "--host" in capsys.readouterr().err


def test_the_address_is_that_of_the_route():
    assert own_address(socket.AF_INET, towards="127.0.0.1") == "127.0.0.1"
