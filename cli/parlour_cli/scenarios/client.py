"""One player's requests, whatever carries them."""

import json
from collections.abc import Callable, Mapping
from email.message import Message
from typing import Any, NamedTuple

from parlour.http.request import COOKIE
from parlour_cli.console import Failure

Json = dict[str, Any]


class Request(NamedTuple):
    method: str
    url: str
    headers: dict[str, str]
    body: bytes | None
    sample_id: str | None
    """The id of what this request makes, if it is making the sample store."""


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
        return self._problem().get("code")

    def json(self) -> Any:
        if self.status >= 300:
            raise self.rejection()
        try:
            return json.loads(self.text) if self.text else None
        except (ValueError, RecursionError):
            raise self.rejection() from None

    def rejection(self) -> Rejected:
        problem = self._problem()
        cause = problem.get("detail") or problem.get("message") or "It is no reply of Parlour's."
        if location := self.headers.get("Location"):
            cause = f"It redirects to {location}"
        return Rejected(f"{self.asked} answered {self.status}: {cause}", self.code)

    def _problem(self) -> Json:
        try:
            data = json.loads(self.text)
        except (ValueError, RecursionError):
            return {}
        return data if isinstance(data, dict) else {}


class Client:
    def __init__(self, send: Callable[[Request], Reply], **headers: str) -> None:
        self._send = send
        self.headers = headers
        self.player: Json = {}
        self.cookie = ""
        """The last one that the server set. It is sent only where a step asks for that."""

    def use(self, session: Json) -> None:
        self.headers["Authorization"] = f"Bearer {session['token']}"
        self.player = session["player"]

    def get(self, url: str) -> Any:
        return self.call("GET", url)

    def post(self, url: str, body: Any = None, sample_id: str | None = None) -> Any:
        return self.fetch("POST", url, body, sample_id=sample_id).json()

    def call(self, method: str, url: str, body: Any = None) -> Any:
        """The JSON of a successful reply."""
        return self.fetch(method, url, body).json()

    def expect_refusal(self, code: str, method: str, url: str, body: Any = None) -> None:
        reply = self.fetch(method, url, body)
        if reply.status < 300:
            raise Failure(f"{reply.asked} answered {reply.status}, and not `{code}`.")
        if reply.code != code:
            raise reply.rejection()

    def expect_status(self, status: int, method: str, url: str) -> Reply:
        if (reply := self.fetch(method, url)).status != status:
            raise reply.rejection()
        return reply

    def fetch(
        self,
        method: str,
        url: str,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
        sample_id: str | None = None,
    ) -> Reply:
        sent = {**self.headers, **(headers or {})}
        if body is not None:
            sent["Content-Type"] = "application/json"
        payload = None if body is None else json.dumps(body).encode()
        reply = self._send(Request(method, url, sent, payload, sample_id))
        for cookie in reply.headers.get_all("Set-Cookie", []):
            if cookie.startswith(f"{COOKIE}="):
                self.cookie = cookie.partition(";")[0]
        return reply


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)
