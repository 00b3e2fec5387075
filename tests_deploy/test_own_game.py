"""A game from `parlour games new`, built into the layer of a new stack, and taken out again."""

import json
import shutil
import subprocess
import sys

import pytest

from deploy import tools
from tests.support.new_game import dig_up_the_treasure
from tests_deploy.commands import NATIVE, NATIVE_LAYER, PARAMETERS, parlour, run, sam_deploy
from tests_deploy.gateway import GatewayWorld
from tests_deploy.ministack import live_functions, set_routes

STACK = "parlour-own-game"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds the game, a file that lists it, and the build."""
    folder = tmp_path_factory.mktemp("own")
    new = [sys.executable, "-m", "parlour_cli", "games", "new", "my-game"]
    subprocess.run(new, cwd=folder, check=True)
    project = folder / "my-game/pyproject.toml"
    needs = 'dependencies = ["parlour", "pydantic", "markupsafe"]'
    project.write_text(project.read_text().replace("dependencies = []", needs))
    (folder / "games.txt").write_text(f"-e {folder / 'my-game'}\n")
    listed = {"PARLOUR_GAMES_FILE": str(folder / "games.txt")}
    run(tools.sam(), "build", "--build-dir", folder / "build", env=listed)
    return folder


@pytest.mark.parametrize(
    ("layer", "processor"), [("Arm64Layer", "aarch64"), ("X86Layer", "x86_64")]
)
def test_a_layer_holds_the_game_and_what_it_needs_for_its_processor(folder, layer, processor):
    packages = folder / "build" / layer / "python"
    assert (packages / "parlour_game_my_game/__init__.py").exists()
    [binary] = packages.glob("markupsafe/*.so")
    assert processor in binary.name
    assert len(list(packages.glob("pydantic-*.dist-info"))) == 1
    assert not list(packages.glob("parlour-*.dist-info"))
    assert not (packages / "parlour/testing").exists()


def deploy(folder):
    built = ("--template-file", folder / "build/template.yaml")
    saved = ("--config-file", tools.ROOT / "samconfig.toml")
    sam_deploy(STACK, *built, *saved, "--parameter-overrides", *PARAMETERS)


@pytest.fixture(scope="module")
def world(folder):
    deploy(folder)
    return GatewayWorld(STACK, set_routes(STACK))


def test_until_it_is_seeded_the_api_names_the_command_to_run(world):
    for reply in (world.client().get("/v2/health"), world.client().post("/api/game/start")):
        assert reply.status == 503
        assert f"parlour seed --stack {STACK}" in reply.text


def test_it_is_played_and_ranked_on_the_emulator(world):
    parlour("seed", "--stack", STACK)
    ada = world.account("ada")
    dig_up_the_treasure(lambda path, body: ada.post(path, body).json, "my-game")
    assert '"ada"' in ada.get("/v2/leaderboards/my-game").text


def test_a_change_of_layer_alone_reaches_every_function(world, folder):
    before = live_functions(STACK)
    assert "my-game" in world.client().get("/v2/games").text
    shutil.rmtree(layer := folder / "build" / NATIVE_LAYER)
    run(sys.executable, "-m", "deploy.build", NATIVE, layer)
    deploy(folder)
    assert "my-game" not in json.dumps(world.client().get("/v2/games").expect(200))
    for name, function in live_functions(STACK).items():
        assert function["CodeSha256"] == before[name]["CodeSha256"]
        assert function["Layers"] != before[name]["Layers"]
