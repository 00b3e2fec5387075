"""Builds the web client into the `parlour_cli` package, unless it is up to date.

With `--if-possible`, for `make run` and the wheel, a failure is one line and not an error.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
_BUILT = WEB.parent / "cli" / "parlour_cli" / "site" / "index.html"
_INSTALLED = WEB / "node_modules" / ".package-lock.json"
_SOURCES = ("index.html", "package-lock.json", "vite.config.ts", "public", "src")
_GENERATED = "schema.d.ts"
_LONGEST_STEP = 180


class CannotBuild(Exception):
    pass


def build(*, quiet: bool) -> None:
    lock = WEB / "package-lock.json"
    sources = [p for name in _SOURCES for p in (WEB / name, *(WEB / name).rglob("*"))]
    stale = _older(_BUILT, [p for p in sources if p.is_file() and p.name != _GENERATED])
    if quiet and not stale:
        return
    _require_node()
    if _older(_INSTALLED, [lock]):
        print("Installing the web client's packages...", flush=True)
        # npm's own retries take minutes to give up on a registry that it cannot reach.
        patience = ["--fetch-retries=0", "--fetch-timeout=20000"] if quiet else []
        _npm("ci", "--include=dev", "--ignore-scripts", *patience, quiet=quiet)
    if stale:
        _npm("run", "build", quiet=quiet)


def _older(target: Path, sources: list[Path]) -> bool:
    return not target.exists() or any(s.stat().st_mtime > target.stat().st_mtime for s in sources)


def _require_node() -> None:
    if not (node := shutil.which("node")):
        raise CannotBuild("it needs Node.js, which is not installed")
    said = subprocess.run([node, "--version"], capture_output=True, text=True, timeout=20).stdout
    version = tuple(map(int, re.findall("[0-9]+", said)[:2]))
    if not ((20, 19) <= version < (21,) or version >= (22, 12)):
        raise CannotBuild("it needs Node.js 20.19, or 22.12 or newer")


def _npm(*words: str, quiet: bool) -> None:
    if not (npm := shutil.which("npm")):
        raise CannotBuild("it needs npm, which is not installed")
    output = subprocess.DEVNULL if quiet else None
    limit = _LONGEST_STEP if quiet else None
    done = subprocess.run([npm, *words], cwd=WEB, stdout=output, stderr=output, timeout=limit)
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
