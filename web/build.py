"""Builds the client library, then the web client into `parlour_cli`, unless they are up to date.

With `--if-possible`, for `make run` and the wheel, a failure is one line and not an error.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
_LIBRARY = WEB.parent / "clients" / "typescript"
_BUNDLE = _LIBRARY / "dist" / "client.js"
_BUILT = WEB.parent / "cli" / "parlour_cli" / "site" / "index.html"
_LIBRARY_SOURCES = ("generate.js", "package-lock.json", "src", "../../docs/openapi.json")
_PAGES = "../cli/parlour_cli/gateway/pages.json"
_CATALOGUES = "../layers/core/parlour/languages"
_STEPS = ("vite.config.ts", "languages.plugin.ts")
_SOURCES = ("index.html", "package-lock.json", *_STEPS, "public", "src", _PAGES)
_GENERATED = "schema.ts"
_LONGEST_STEP = 180


class CannotBuild(Exception):
    pass


def build(*, quiet: bool) -> None:
    library = _files(_LIBRARY, _LIBRARY_SOURCES)
    stale = _older(_BUILT, library + _files(WEB, (*_SOURCES, _CATALOGUES)))
    if quiet and not stale:
        return
    _require_node()
    _make(_LIBRARY, stale=_older(_BUNDLE, library), quiet=quiet)
    _make(WEB, stale=stale, quiet=quiet)


def _files(folder: Path, names: tuple[str, ...]) -> list[Path]:
    paths = [path for name in names for path in (folder / name, *(folder / name).rglob("*"))]
    return [path for path in paths if path.is_file() and path.name != _GENERATED]


def _make(folder: Path, *, stale: bool, quiet: bool) -> None:
    if _older(folder / "node_modules" / ".package-lock.json", [folder / "package-lock.json"]):
        print(f"Installing the packages of {folder.relative_to(WEB.parent)}...", flush=True)
        # npm's own retries take minutes to give up on a registry that it cannot reach.
        patience = ["--fetch-retries=0", "--fetch-timeout=20000"] if quiet else []
        _npm(folder, "ci", "--include=dev", "--ignore-scripts", *patience, quiet=quiet)
    if stale:
        _npm(folder, "run", "build", quiet=quiet)


def _older(target: Path, sources: list[Path]) -> bool:
    return not target.exists() or any(s.stat().st_mtime > target.stat().st_mtime for s in sources)


def _require_node() -> None:
    if not (node := shutil.which("node")):
        raise CannotBuild("it needs Node.js, which is not installed")
    said = subprocess.run([node, "--version"], capture_output=True, text=True, timeout=20).stdout
    version = tuple(map(int, re.findall("[0-9]+", said)[:2]))
    if not ((20, 19) <= version < (21,) or version >= (22, 12)):
        raise CannotBuild("it needs Node.js 20.19, or 22.12 or newer")


def _npm(folder: Path, *words: str, quiet: bool) -> None:
    if not (npm := shutil.which("npm")):
        raise CannotBuild("it needs npm, which is not installed")
    output = subprocess.DEVNULL if quiet else None
    limit = _LONGEST_STEP if quiet else None
    done = subprocess.run([npm, *words], cwd=folder, stdout=output, stderr=output, timeout=limit)
    if done.returncode:
        hint = "; `make web` shows why" if quiet else ""
        raise CannotBuild(f"`npm {words[0]}` failed{hint}")


if __name__ == "__main__":
    optional = "--if-possible" in sys.argv
    try:
        build(quiet=optional)
    except (CannotBuild, OSError, subprocess.TimeoutExpired) as error:
        print(f"The web client was not built: {error}. The API works without it.", file=sys.stderr)
        sys.exit(0 if optional else 1)
