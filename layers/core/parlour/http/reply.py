"""What a handler answers, and its form as a payload 2.0 response."""

from base64 import b64encode
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic_core import to_json

BodyT = TypeVar("BodyT")

JSON = "application/json"


@dataclass(frozen=True)
class Reply(Generic[BodyT]):
    """A handler returns a bare body, or one of these when it has more to say.

    With no `content_type` there is no body; with any but a JSON one, the body is text or bytes.
    """

    body: BodyT
    status: int | None = None
    headers: dict[str, str] = field(default_factory=dict)
    cookies: list[str] = field(default_factory=list)
    content_type: str | None = JSON


def empty(
    status: int | None = None,
    *,
    headers: dict[str, str] | None = None,
    cookies: list[str] | None = None,
) -> Reply[Any]:
    return Reply(None, status, headers or {}, cookies or [], content_type=None)


def response(reply: Reply[Any], status: int, headers: dict[str, str]) -> dict[str, Any]:
    body: Any = ""
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", **headers}
    if reply.content_type:
        headers["Content-Type"] = reply.content_type
        as_it_is = isinstance(reply.body, bytes) or not reply.content_type.endswith("json")
        body = reply.body if as_it_is else to_json(reply.body).decode()
    binary = isinstance(body, bytes)
    return {
        "statusCode": reply.status or status,
        "headers": headers | reply.headers,
        "cookies": reply.cookies,
        "body": b64encode(body).decode() if binary else body,
        "isBase64Encoded": binary,
    }
