"""Just enough HTTP for the smoke test."""

import json
import secrets
from http.client import HTTPException
from typing import Any
from urllib.parse import urlsplit
from urllib.request import HTTPErrorProcessor, Request, build_opener

from parlour.clock import SECOND, Clock
from parlour_cli.console import Failure

_TIMEOUT_SECONDS = 35  # API Gateway gives up at 30.
_TRIES_WHILE_BUSY = 10
_LARGEST_REPLY = 10 * 2**20


class Rejected(Failure):
    def __init__(self, message: str, code: str | None) -> None:
        super().__init__(message)
        self.code = code


class _AnyStatus(HTTPErrorProcessor):
    """Hands back every reply, so that no redirect carries the token elsewhere."""

    def http_response(self, request: Request, response: Any) -> Any:
        return response

    https_response = http_response


class Client:
    def __init__(self, url: str, clock: Clock) -> None:
        self.base = _base(url)
        self.token: str | None = None
        self._clock = clock
        self._opener = build_opener(_AnyStatus)

    def get(self, path: str) -> Any:
        return self.call("GET", path)

    def post(self, path: str, body: Any = None) -> Any:
        return self.call("POST", path, body or {})

    def call(self, method: str, path: str, body: Any = None) -> Any:
        """The JSON of a successful reply. A busy server is asked again, under the same key."""
        headers = {"User-Agent": "parlour-smoke", "Idempotency-Key": secrets.token_hex(16)}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if body is not None:
            headers["Content-Type"] = "application/json"
        payload = None if body is None else json.dumps(body).encode()
        request = Request(self.base + path, payload, headers, method=method)
        for _ in range(_TRIES_WHILE_BUSY - 1):
            try:
                return self._send(request)
            except Rejected as rejected:
                if rejected.code != "busy":
                    raise
            self._clock.sleep(SECOND)
        return self._send(request)

    def _send(self, request: Request) -> Any:
        asked = f"{request.method} {request.full_url}"
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as reply:
                status, location = reply.status, reply.headers.get("Location")
                text = reply.read(_LARGEST_REPLY).decode(errors="replace")
        except (OSError, HTTPException, ValueError) as error:
            raise Failure(f"{asked} got no reply: {getattr(error, 'reason', error)}") from error
        if status == 204:
            return None
        data = _object(text)
        if status < 300 and data is not None:
            return data
        problem = data or {}
        cause = problem.get("detail") or problem.get("message") or "It is no reply of Parlour's."
        if location:
            cause = f"It redirects to {location}"
        raise Rejected(f"{asked} answered {status}: {cause}", problem.get("code"))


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
