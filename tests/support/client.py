"""Calls the real handlers in this process, with the events that the local gateway would make."""

import json as jsonlib
from dataclasses import dataclass

from parlour.http import runtime
from parlour_cli.gateway.events import make_event

PASSWORD = "correct horse"
_NO_BODY = object()


@dataclass
class Response:
    status: int
    headers: dict
    cookies: list
    text: str

    @property
    def json(self):
        return jsonlib.loads(self.text)

    @property
    def error(self):
        """The status and code of a `/v2` problem."""
        return self.status, self.json.get("code")

    def expect(self, status):
        assert self.status == status, self.text
        return self.json if self.text else None


class Client:
    """One player's connection. It sends `token` as a bearer, and keeps cookies like a browser."""

    def __init__(self, ctx, address="192.0.2.1"):
        self.ctx = ctx
        self.address = address
        self.token = None
        self.player = None
        self.jar = {}

    def event(self, method, target, json=_NO_BODY, *, body=b"", headers=None):
        sent = {"host": "localhost:3001"}
        if json is not _NO_BODY:
            body, sent["content-type"] = jsonlib.dumps(json).encode(), "application/json"
        if self.token:
            sent["authorization"] = f"Bearer {self.token}"
        if self.jar:
            sent["cookie"] = "; ".join(f"{name}={value}" for name, value in self.jar.items())
        sent |= {name.lower(): value for name, value in (headers or {}).items()}
        at = self.ctx.clock.now()
        return make_event(
            method, target, sent.items(), body, address=self.address, at=at, request_id="test"
        )

    def send(self, entry, event):
        runtime.use(self.ctx)
        reply = entry.handler()(event, None)
        for cookie in reply["cookies"]:
            name, _, value = cookie.split(";")[0].partition("=")
            self.jar = {k: v for k, v in (self.jar | {name: value}).items() if v}
        return Response(reply["statusCode"], reply["headers"], reply["cookies"], reply["body"])

    def request(self, method, target, json=_NO_BODY, **options):
        return self.send(*self.event(method, target, json, **options))

    def get(self, target, **options):
        return self.request("GET", target, **options)

    def post(self, target, json=_NO_BODY, **options):
        return self.request("POST", target, json, **options)

    def put(self, target, json=_NO_BODY, **options):
        return self.request("PUT", target, json, **options)

    def delete(self, target, json=_NO_BODY, **options):
        return self.request("DELETE", target, json, **options)

    # The steps that most stories share.

    def as_guest(self, **body):
        return self._keep(self.post("/v2/guests", body))

    def sign_up(self, username="ada", password=PASSWORD, **more):
        return self._keep(
            self.post("/v2/users", {"username": username, "password": password, **more})
        )

    def sign_in(self, username="ada", password=PASSWORD):
        return self._keep(self.post("/v2/sessions", {"username": username, "password": password}))

    def _keep(self, response):
        session = response.expect(201)
        self.token, self.player = session["token"], session["player"]
        return self

    def start(self, game, config=None, **more):
        body = {"game": game, **({"config": config} if config else {}), **more}
        return self.post("/v2/matches", body).expect(201)

    def join(self, match):
        return self.post("/v2/matches/join", {"code": match["joinCode"]})

    def move(self, match, key=None, **move):
        headers = {"Idempotency-Key": key} if key else None
        return self.post(f"/v2/matches/{match['id']}/moves", move, headers=headers)

    def read(self, match):
        return self.get(f"/v2/matches/{match['id']}").expect(200)

    def resign(self, match):
        return self.post(f"/v2/matches/{match['id']}/resign")

    def coins(self):
        return self.get("/v2/me").expect(200)["coins"]
