"""A game from `parlour games new`, built into the layer and played on the emulator."""

import subprocess
import sys

import pytest

from deploy import tools
from tests.support.new_game import dig_up_the_treasure
from tests_deploy.commands import NATIVE, parlour, run, sam
from tests_deploy.gateway import GatewayWorld
from tests_deploy.ministack import add_routes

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


def test_it_is_played_and_ranked_on_the_emulator(folder):
    where = ("--stack-name", STACK, "--template-file", folder / "build/template.yaml")
    saved = ("--config-file", tools.ROOT / "samconfig.toml")
    sam("deploy", *where, *saved, "--parameter-overrides", f"Architecture={NATIVE}", "BcryptCost=4")
    parlour("seed", "--stack", STACK)
    ada = GatewayWorld(STACK, add_routes(STACK)).account("ada")
    dig_up_the_treasure(lambda path, body: ada.post(path, body).json, "my-game")
    assert '"ada"' in ada.get("/v2/leaderboards/my-game").text
