"""Installs the package as users do. It downloads, so only `make test-install` runs it."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def a_wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_pip_install_gives_a_working_server(tmp_path, source):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    install = [venv / "bin/python", "-m", "pip", "install", "-q", "--no-compile", source(tmp_path)]
    subprocess.run([*install, "-c", ROOT / "requirements/run.txt"], check=True, cwd=tmp_path)
    with Server(tmp_path, command=[venv / "bin/parlour"]) as server:
        subprocess.run([venv / "bin/parlour", "smoke", server.url], check=True, cwd=tmp_path)
        for path in ("/", "/v2/docs", "/v2/openapi.json"):
            assert httpx.get(server.url + path).status_code == 200
