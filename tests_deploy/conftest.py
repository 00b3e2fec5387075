"""`make test-deploy`. Every tool gets dummy keys and a loopback endpoint."""

import json
import os
import tempfile
import time
from pathlib import Path

import pytest

from deploy import tools
from tests_deploy.commands import NATIVE_LAYER, sam
from tests_deploy.ministack import LOG, ministack

pytest.register_assert_rewrite("tests")

for name in [name for name in os.environ if name.startswith(("AWS_", "PARLOUR_"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="test",
    AWS_SECRET_ACCESS_KEY="test",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    SAM_CLI_TELEMETRY="0",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two lanes, each with an emulator. Only one may use `.aws-sam`, which every build rewrites."""
    for item in items:
        lane = "built in place" if "build" in item.fixturenames else "others"
        item.add_marker(pytest.mark.xdist_group(lane))


@pytest.fixture(scope="session", autouse=True)
def aws():
    """ministack. Its folder gets a copy of the layer for each function, so it is not kept."""
    with tempfile.TemporaryDirectory() as folder, ministack(Path(folder)) as address:
        # SAM too leaves a temporary folder behind for each function.
        os.environ.update(AWS_ENDPOINT_URL=address, TMPDIR=folder)
        yield Path(folder)


@pytest.fixture(autouse=True)
def emulator_log(aws):
    """If a test fails, pytest shows the end of what the emulator logged meanwhile."""
    with (aws / LOG).open() as log:
        log.seek(0, os.SEEK_END)
        yield
        print(log.read()[-5000:])


@pytest.fixture(scope="session", autouse=True)
def no_version_check(tmp_path_factory):
    """SAM would ask the internet about a newer release, unless it believes that it just has."""
    folder = tmp_path_factory.mktemp("sam")
    (folder / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
    os.environ["__SAM_CLI_APP_DIR"] = str(folder)


@pytest.fixture(scope="session")
def build():
    sam("build")
    return tools.ROOT / ".aws-sam/build"


@pytest.fixture(scope="session")
def native_layer(build):
    return build / NATIVE_LAYER / "python"
