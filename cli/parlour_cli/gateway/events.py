"""Requests and WebSocket traffic, as the events that API Gateway makes of them."""

from base64 import b64encode
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, unquote

from parlour_routes.table import CONNECT, DISCONNECT, MESSAGE, Entry, resolve

_TEXT_TYPES = ("application/json", "text/")
_EVENT_TYPES = {CONNECT: "CONNECT", MESSAGE: "MESSAGE", DISCONNECT: "DISCONNECT"}


def make_event(
    method: str,
    target: str,
    headers: Iterable[tuple[str, str]],
    body: bytes,
    *,
    address: str,
    at: int,
    request_id: str,
) -> tuple[Entry, dict[str, Any]]:
    """The function that the gateway would call, and its event. `target` is the path and query."""
    raw_path, _, raw_query = target.partition("?")
    segments = [unquote(segment) for segment in raw_path.split("/")]
    entry, parameters = resolve(method, segments)
    path = "/".join(segments)
    named = [(name.lower(), value) for name, value in headers]
    sent = joined(pair for pair in named if pair[0] != "cookie")
    event: dict[str, Any] = {
        "version": "2.0",
        "routeKey": entry.key,
        "rawPath": path,
        "rawQueryString": raw_query,
        "headers": sent,
        "requestContext": {
            "http": {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": address},
            "requestId": request_id,
            "routeKey": entry.key,
            "stage": "$default",
            "timeEpoch": at,
        },
        "isBase64Encoded": False,
    }
    optional = {
        "cookies": [c.strip() for name, jar in named if name == "cookie" for c in jar.split(";")],
        "queryStringParameters": joined(parse_qsl(raw_query, keep_blank_values=True)),
        "pathParameters": parameters,
    }
    event |= {name: value for name, value in optional.items() if value}
    if body and body.isascii() and sent.get("content-type", "").startswith(_TEXT_TYPES):
        event["body"] = body.decode()
    elif body:
        event |= {"body": b64encode(body).decode(), "isBase64Encoded": True}
    return entry, event


def make_socket_event(
    entry: Entry, connection_id: str, *, at: int, request_id: str, query: str = "", text: str = ""
) -> dict[str, Any]:
    event: dict[str, Any] = {
        "requestContext": {
            "routeKey": entry.key,
            "eventType": _EVENT_TYPES[entry],
            "connectionId": connection_id,
            "requestId": request_id,
            "requestTimeEpoch": at,
            "stage": "live",
        },
        "isBase64Encoded": False,
    }
    optional = {"queryStringParameters": dict(parse_qsl(query)), "body": text}
    return event | {name: value for name, value in optional.items() if value}


def joined(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The gateway joins repeated headers and query parameters with commas."""
    values: dict[str, str] = {}
    for name, value in pairs:
        values[name] = f"{values[name]},{value}" if name in values else value
    return values
