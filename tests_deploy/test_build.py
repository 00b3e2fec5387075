"""What `sam build` makes."""

import json
import os
import ssl
import sys

import pytest

from deploy import tools
from parlour_routes.table import FUNCTIONS
from tests.template import declared
from tests_deploy.commands import parlour, run, sam

ELF_MACHINES = {"Arm64Layer": 183, "X86Layer": 62}
ADDRESSES = """
import json, botocore.session
session = botocore.session.get_session()
session.create_client("apigatewaymanagementapi").meta.method_to_api_mapping["post_to_connection"]
print(json.dumps({
    f"{service} {region}": session.create_client(service, region).meta.endpoint_url
    for service in ("dynamodb", "secretsmanager", "ses")
    for partition in session.get_available_partitions()
    for region in session.get_available_regions(service, partition)
}))
"""


def test_sam_finds_the_template_valid():
    assert "is a valid SAM Template" in sam("validate", "--lint").stdout


@pytest.mark.parametrize("layer", ELF_MACHINES)
def test_a_layer_holds_binaries_for_its_own_processor_alone(build, layer):
    files = {path: path.read_bytes() for path in (build / layer).rglob("*") if path.is_file()}
    binaries = {path: data for path, data in files.items() if data.startswith(b"\x7fELF")}
    assert {path for path in files if path.suffix in (".so", ".pyd", ".dylib")} <= binaries.keys()
    assert {"bcrypt", "pydantic_core", "cryptography"} <= {
        part for p in binaries for part in p.parts
    }
    machines = {int.from_bytes(data[18:20], "little") for data in binaries.values()}
    assert machines == {ELF_MACHINES[layer]}


def test_the_layer_alone_can_check_an_id_token(native_layer):
    program = "import parlour.oidc.provider, jwt; jwt.get_algorithm_by_name('RS256')"
    run(tools.lambda_python(), "-S", "-c", program, env={"PYTHONPATH": os.fspath(native_layer)})


def test_botocore_loads_without_the_code_for_windows(native_layer):
    program = "import botocore.session, sys; assert 'ctypes' not in sys.modules"
    run(tools.lambda_python(), "-S", "-c", program, env={"PYTHONPATH": os.fspath(native_layer)})


def test_every_module_has_bytecode_that_lambda_will_trust(build):
    for name in ELF_MACHINES:
        sources = list((build / name).rglob("*.py"))
        assert build / name / "python/parlour_routes/v2/make_move.py" in sources
        for source in sources:
            bytecode = source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc"
            assert bytecode.read_bytes()[4] == 0b01, "It should be unchecked and hash-based."


def test_a_functions_own_archive_holds_nothing_that_a_release_could_change(build):
    for entry in FUNCTIONS:
        files = {path.name: path.read_text() for path in (build / entry.function).iterdir()}
        assert files == {"README": "The code is in the layer.\n"}


def test_a_game_that_does_not_load_fails_the_build(tmp_path):
    parlour("games", "new", "broken", cwd=tmp_path)
    [module] = tmp_path.glob("broken/**/parlour_game_broken/__init__.py")
    module.write_text("import a_library_that_it_does_not_declare\n")
    (tmp_path / "games.txt").write_text(str(tmp_path / "broken"))
    listed = {"PARLOUR_GAMES_FILE": str(tmp_path / "games.txt")}
    done = run(sys.executable, "-m", "deploy.build", "arm64", tmp_path / "a", env=listed, ok=False)
    assert "No module named 'a_library_that_it_does_not_declare'" in done.stderr
    assert "A game does not load" in done.stderr


def test_the_trimmed_botocore_finds_the_same_address_in_every_region(native_layer):
    assert not (native_layer / "botocore/data/s3").exists()
    real = {"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "true"}  # Clients are made, but never called.
    layer_only = real | {"PYTHONPATH": os.fspath(native_layer)}
    whole = run(sys.executable, "-c", ADDRESSES, env=real).stdout
    trimmed = run(tools.lambda_python(), "-S", "-c", ADDRESSES, env=layer_only).stdout
    assert json.loads(trimmed) == json.loads(whole)
    assert json.loads(trimmed)["dynamodb cn-north-1"].endswith(".amazonaws.com.cn")


def test_the_roots_that_functions_trust_are_amazons_five(native_layer):
    _, path, _ = declared.GLOBALS["Environment"]["Variables"]["AWS_CA_BUNDLE"]["Fn::If"]
    roots = ssl.create_default_context(cafile=native_layer / path.removeprefix("/opt/python/"))
    assert {root["subject"][-1][0][1] for root in roots.get_ca_certs()} >= {
        *(f"Amazon Root CA {number}" for number in range(1, 5)),
        "Starfield Services Root Certificate Authority - G2",
    }
