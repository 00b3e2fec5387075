"""Just enough HTTP for the smoke test."""

import json
import secrets
from collections.abc import Mapping
from email.message import Message
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import HTTPErrorProcessor, Request, build_opener

from parlour.clock import SECOND, Clock
from parlour.http.request import COOKIE
from parlour_cli.console import Failure

TIMEOUT_SECONDS = 35  # API Gateway gives up at 30.
_TRIES_WHILE_BUSY = 10
_LARGEST_REPLY = 10 * 2**20


class Rejected(Failure):
    def __init__(self, message: str, code: str | None) -> None:
        super().__init__(message)
        self.code = code


class Reply(NamedTuple):
    asked: str
    status: int
    headers: Message
    text: str

    @property
    def code(self) -> str | None:
        """Which of Parlour's problems this is, if it is one."""
        return (_object(self.text) or {}).get("code")

    def json(self) -> Any:
        if self.status == 204:
            return None
        if self.status < 300 and (data := _object(self.text)) is not None:
            return data
        raise self.rejection()

    def rejection(self) -> Rejected:
        problem = _object(self.text) or {}
        cause = problem.get("detail") or problem.get("message") or "It is no reply of Parlour's."
        if location := self.headers.get("Location"):
            cause = f"It redirects to {location}"
        return Rejected(f"{self.asked} answered {self.status}: {cause}", self.code)


class _AnyStatus(HTTPErrorProcessor):
    """Hands back every reply, so that no redirect carries the token elsewhere."""

    def http_response(self, request: Request, response: Any) -> Any:
        return response

    https_response = http_response


class Client:
    def __init__(self, url: str, clock: Clock) -> None:
        self.base = _base(url)
        self.token: str | None = None
        self.cookie = ""
        """The last that the server set. It is sent only where a step asks."""
        self._clock = clock
        self._opener = build_opener(_AnyStatus)

    def another(self) -> "Client":
        """A client of the same deployment, with no session."""
        return Client(self.base, self._clock)

    def get(self, path: str) -> Any:
        return self.call("GET", path)

    def post(self, path: str, body: Any = None) -> Any:
        return self.call("POST", path, body or {})

    def call(self, method: str, path: str, body: Any = None) -> Any:
        """The JSON of a successful reply."""
        return self.fetch(method, path, body).json()

    def expect_refusal(self, code: str, method: str, path: str, body: Any = None) -> None:
        reply = self.fetch(method, path, body)
        if reply.status < 300:
            raise Failure(f"{reply.asked} answered {reply.status}, and not `{code}`.")
        if reply.code != code:
            raise reply.rejection()

    def fetch(
        self, method: str, path: str, body: Any = None, headers: Mapping[str, str] | None = None
    ) -> Reply:
        """Any reply. A busy server is asked again, under the same key."""
        sent = {"User-Agent": "parlour-smoke", "Idempotency-Key": secrets.token_hex(16)}
        if self.token:
            sent["Authorization"] = f"Bearer {self.token}"
        if body is not None:
            sent["Content-Type"] = "application/json"
        payload = None if body is None else json.dumps(body).encode()
        request = Request(self.base + path, payload, {**sent, **(headers or {})}, method=method)
        for _ in range(_TRIES_WHILE_BUSY - 1):
            if (reply := self._send(request)).code != "busy":
                return reply
            self._clock.sleep(SECOND)
        return self._send(request)

    def _send(self, request: Request) -> Reply:
        asked = f"{request.method} {request.full_url}"
        try:
            with self._opener.open(request, timeout=TIMEOUT_SECONDS) as reply:
                text = reply.read(_LARGEST_REPLY).decode(errors="replace")
        except (OSError, HTTPException, ValueError) as error:
            raise Failure(f"{asked} got no reply: {getattr(error, 'reason', error)}") from error
        for cookie in reply.headers.get_all("Set-Cookie", []):
            if cookie.startswith(f"{COOKIE}="):
                self.cookie = cookie.partition(";")[0]
        return Reply(asked, reply.status, reply.headers, text)


def _base(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise Failure(f"{url!r} is not a URL such as http://localhost:3001.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def _object(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None
