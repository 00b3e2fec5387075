"""Reading an API Gateway event from a file."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from parlour.errors import Invalid
from parlour.model import Input, checked
from parlour_cli.console import Failure
from parlour_routes.table import SOCKET_ROUTES, Entry

_LARGEST_MB = 6  # Lambda's own limit.


class _Part(Input):
    """Only what the handlers read is checked."""

    model_config = ConfigDict(extra="ignore")


class _Http(_Part):
    method: str = "GET"
    source_ip: str = ""


class _Gateway(_Part):
    http: _Http = _Http()
    time_epoch: int | None = None


class _Event(_Part):
    request_context: _Gateway
    raw_path: str = "/"
    headers: dict[str, str] | None = None
    cookies: list[str] | None = None
    path_parameters: dict[str, str] | None = None
    query_string_parameters: dict[str, str] | None = None
    body: str | None = None
    is_base64_encoded: bool = False


class _SocketGateway(_Part):
    connection_id: str


class _SocketEvent(_Part):
    request_context: _SocketGateway
    query_string_parameters: dict[str, str] | None = None
    body: str | None = None


def read_event(file: str, entry: Entry) -> dict[str, Any]:
    name = "The input" if file == "-" else file
    event = _parse(name, _read(file))
    if entry in SOCKET_ROUTES:
        try:
            checked(_SocketEvent.model_validate, event)
        except Invalid as error:
            raise Failure(f"{name} is not an API Gateway WebSocket event: {error}.") from None
        return dict(event)
    if isinstance(event, dict) and "httpMethod" in event:
        raise Failure(f"{name} is a payload 1.0 event, and the functions take payload 2.0.")
    try:
        given = checked(_Event.model_validate, event).path_parameters or {}
    except Invalid as error:
        raise Failure(f"{name} is not an API Gateway payload 2.0 event: {error}.") from None
    for wanted in entry.parameters(entry.path.split("/")) or {}:
        if wanted not in given:
            raise Failure(f"{name} has no pathParameters.{wanted}, which {entry.key} needs.")
    return dict(event)


def _read(file: str) -> bytes:
    enough = _LARGEST_MB * 2**20 + 1
    if file == "-":
        return sys.stdin.buffer.read(enough)
    try:
        with Path(file).open("rb") as source:
            return source.read(enough)
    except OSError as error:
        raise Failure(
            f"Cannot read the event {file}: {error.strerror}. Give one with -e."
        ) from None


def _parse(name: str, data: bytes) -> Any:
    if len(data) > _LARGEST_MB * 2**20:
        raise Failure(f"{name} is over {_LARGEST_MB} MB, the most that Lambda takes.")
    try:
        return json.loads(data)  # Given bytes, it reads UTF-16 and byte order marks too.
    except json.JSONDecodeError as error:
        cause = f"{error.msg}, at line {error.lineno}, column {error.colno}"
    except UnicodeError:
        cause = "save it as UTF-8"
    except (ValueError, RecursionError):
        cause = "it has a number too long, or nesting too deep"
    raise Failure(f"{name} is not JSON: {cause if data.strip() else 'it is empty'}.")
