"""Every `Coded(...)` in the source, listed for the OpenAPI document."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILE = ROOT / "functions/parlour_routes/openapi/causes.json"
_SOURCES = ("layers/core/parlour", "functions/parlour_routes")
# Only a client that reads or saves lists meets the causes that these state.
_OF_LISTS = ("packs/files/", "packs/playable.py", "v2/preview_pack.py")


def render() -> str:
    found: dict[str, dict[str, object]] = {}
    for path, call in _calls():
        code, where = call.args[0], f"{path}:{call.lineno}"
        facts = sorted(keyword.arg or "" for keyword in call.keywords)
        if not isinstance(code, ast.Constant) or "" in facts:
            raise SystemExit(f"{where}: write out the code of a `Coded`, and each of its facts.")
        group = "ListCause" if any(part in path for part in _OF_LISTS) else "RequestCause"
        cause = found.setdefault(str(code.value), {"group": group, "facts": facts, "says": ""})
        if (cause["group"], cause["facts"]) != (group, facts):
            raise SystemExit(f"{where}: {code.value!r} has other facts, or another use, elsewhere.")
        cause["says"] = cause["says"] or _sentence(call.args[1])
    lines = (f'  "{code}": {json.dumps(found[code], ensure_ascii=False)}' for code in sorted(found))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _calls() -> Iterator[tuple[str, ast.Call]]:
    for path in sorted(path for source in _SOURCES for path in (ROOT / source).rglob("*.py")):
        if "Coded(" in (text := path.read_text(encoding="utf-8")):
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Coded":
                    yield path.relative_to(ROOT).as_posix(), node


def _sentence(node: ast.expr) -> str:
    """The English, with an ellipsis for each value. Empty if it is not written in place."""
    if isinstance(node, ast.JoinedStr):
        return "".join(_sentence(part) or "…" for part in node.values)
    return str(node.value) if isinstance(node, ast.Constant) else ""
