"""An operator who works through the routes. In runs that have none, the command line acts."""

from functools import partial
from types import SimpleNamespace

from pydantic.alias_generators import to_camel

from parlour.moderation.actions import SetRole
from parlour.moderation.performing import perform
from tests.simulation.intents import Intent

_ACCOUNT = {"username": "olive", "password": "the operator's"}


class Operator:
    def __init__(self, service):
        self._service = service
        service.network.well = True
        made = service.send(None, "POST", "/v2/users", _ACCOUNT).json
        perform(service.ctx, None, made["player"]["id"], SetRole(operator=True))
        self._token = made["token"]

    def act(self, player_id, action):
        body = {to_camel(k): v for k, v in vars(action).items() if not callable(v)}
        intent, path = Intent("action", player_id=player_id), f"/v2/admin/players/{player_id}"
        intent.repeat = partial(
            self._send,
            "POST",
            f"{path}/actions",
            {"type": action.type, **body},
            intent=intent,
            idempotency_key=self._service.new_key(),
        )
        if (reply := intent.repeat()).status != 200:
            return None
        intent.repeat, events = None, self._service.witness.events
        events.update((f"actions: {action.type}", "actions by route"))
        return SimpleNamespace(token=reply.json["token"])

    def look_up(self, player_id, text):
        """The witness searches each reply for secrets."""
        for path in (f"players?q={text}", f"players/{player_id}", "log"):
            self._send("GET", f"/v2/admin/{path}")

    def resend_webhooks(self):
        self._send("GET", "/v2/admin/webhooks")
        reply = self._send("POST", "/v2/admin/webhooks/resend", repeatable=True)
        self._service.witness.events["resends by route"] += reply.status == 200
        self._service.witness.events["webhooks resent"] += reply.json.get("count", 0)

    def _send(self, *request, **options):
        service = self._service
        while (reply := service.send(self._token, *request, **options)).status == 401:
            self._token = service.send(None, "POST", "/v2/sessions", _ACCOUNT).json.get("token")
        return reply
