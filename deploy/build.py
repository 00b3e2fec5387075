"""Build what Lambda runs, without Docker. `sam build` calls this through a makefile.

python3 -m deploy.build arm64 FOLDER       the layer, as FOLDER/python (or x86_64)

The layer holds the engine, the handlers, their libraries, and the games in requirements/games.txt,
or in the file that PARLOUR_GAMES_FILE names.
"""

from __future__ import annotations

import argparse
import gzip
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from deploy import tools

# Lambda's Amazon Linux 2023 has glibc 2.34.
PLATFORMS = {"arm64": "aarch64-manylinux_2_34", "x86_64": "x86_64-manylinux_2_34"}
SERVICES = ("dynamodb", "secretsmanager", "apigatewaymanagementapi", "ses", "sqs")
_AMAZON_ROOT = re.compile('^# Label: "(Amazon |Starfield Services Root)', re.MULTILINE)
# Where the list of endpoints knows a service by another name.
_ENDPOINTS = (*SERVICES, "email")
_PINS = "requirements/layer.txt"
_SERVICE_FILES = ("service-2.json", "service-2.sdk-extras.json", "endpoint-rule-set-1.json")


def build_layer(architecture: str, folder: Path) -> None:
    packages = folder / "python"
    _check_games()
    _gather(packages, "--python-platform", PLATFORMS[architecture], "--link-mode", "copy")
    shutil.rmtree(packages / "bin", ignore_errors=True)
    # dateutil tries this module everywhere. It imports all of ctypes, and then fails off Windows.
    (packages / "dateutil/tz/win.py").unlink()
    _trim_botocore(packages / "botocore/data")
    _list_amazon_roots(packages / "botocore/cacert.pem", packages / "amazon-roots.pem")
    _compile(packages)


def _check_games() -> None:
    """This machine may not be able to run the layer, so load the games from a copy that it can."""
    with tempfile.TemporaryDirectory() as packages:
        _gather(Path(packages))
        failure = "A game does not load, so the layer was not built."
        tools.run(tools.lambda_python(), "-ISB", "deploy/check_games.py", packages, failure=failure)


def _gather(packages: Path, *options: str) -> None:
    _copy(tools.ROOT / "layers/core/parlour", packages)
    _copy(tools.ROOT / "functions/parlour_routes", packages)
    options += ("--python", str(tools.lambda_python()))
    _install(_PINS, packages, *options, "--only-binary", ":all:", "--no-deps")
    install_games(packages, *options)


def _install(listed: str, packages: Path, *options: str) -> None:
    install = (tools.uv(), "pip", "install", "--quiet")
    failure = f"Cannot install {listed} for the layer."
    tools.run(*install, *options, "--target", packages, "-r", listed, failure=failure)


def install_games(packages: Path, *options: str) -> None:
    listed = os.environ.get("PARLOUR_GAMES_FILE") or "requirements/games.txt"
    # Parlour is in the layer already, and a package of that name on an index is a stranger's.
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as excluded:
        print("parlour", file=excluded, flush=True)
        # Without --refresh, uv would reuse its build of a folder whose code has changed since.
        options += ("-c", _PINS, "--excludes", excluded.name, "--no-editable", "--refresh")
        _install(listed, packages, *options)


def _copy(package: Path, folder: Path) -> None:
    shutil.copytree(package, folder / package.name, ignore=shutil.ignore_patterns("__pycache__"))


def _trim_botocore(data: Path) -> None:
    """Keep the services that we call, for every region, in the form that is quickest to read."""
    for service in [path for path in data.iterdir() if path.is_dir()]:
        kept = _service_files(service) if service.name in SERVICES else {}
        shutil.rmtree(service)
        for path, content in kept.items():
            _write(path, _undocumented(content))
    endpoints = _read(data / "endpoints.json")
    for partition in endpoints["partitions"]:
        partition["services"] = {k: v for k, v in partition["services"].items() if k in _ENDPOINTS}
    _write(data / "endpoints.json", endpoints)


def _list_amazon_roots(bundle: Path, roots: Path) -> None:
    """For AWS_CA_BUNDLE. Each new connection reads its file, and the whole bundle takes 25 ms."""
    found = [block for block in bundle.read_text().split("\n\n") if _AMAZON_ROOT.search(block)]
    if len(found) < 5:
        sys.exit(f"{bundle} lacks one of the five roots of Amazon Trust Services.")
    roots.write_text("\n\n".join(found) + "\n")


def _service_files(service: Path) -> dict[Path, Any]:
    latest = max(service.iterdir())
    files = {latest / path.name.removesuffix(".gz"): path for path in latest.iterdir()}
    return {plain: _read(path) for plain, path in files.items() if plain.name in _SERVICE_FILES}


def _undocumented(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    return {
        key: _undocumented(value)
        for key, value in node.items()
        if not (key == "documentation" and isinstance(value, str))
    }


def _read(path: Path) -> Any:
    raw = path.read_bytes()
    return json.loads(gzip.decompress(raw) if path.suffix == ".gz" else raw)


def _write(path: Path, content: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, separators=(",", ":")))


def _compile(folder: Path) -> None:
    """Lambda cannot cache bytecode, and zipping changes the times that would vouch for it."""
    tools.run(
        *(tools.lambda_python(), "-I", "-m", "compileall", "-q"),
        *("--invalidation-mode", "unchecked-hash", "-s", folder, "-p", "/opt/python", folder),
        failure=f"Cannot compile {folder}.",
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m deploy.build")
    parser.add_argument("architecture", choices=PLATFORMS)
    parser.add_argument("folder", type=Path, help="a new or empty folder")
    asked = parser.parse_args()
    folder = asked.folder.resolve()
    if folder.is_file() or (folder.exists() and any(folder.iterdir())):
        sys.exit(f"{folder} is in use. Name a new or empty folder.")
    build_layer(asked.architecture, folder)


if __name__ == "__main__":
    main()
