from collections.abc import Callable
from typing import Literal

from pydantic import Field

from parlour.errors import Coded, Invalid
from parlour.http import Request, Sample, route
from parlour.model import Input, Model
from parlour.moderation import actions
from parlour.moderation.actions import Action
from parlour.moderation.performing import perform
from parlour.moderation.room_names import RenameInRoom
from parlour.players.fields import Reason
from parlour.players.wallet import LARGEST_GRANT
from parlour_routes import samples
from parlour_routes._push import push
from parlour_routes.models.common import RetryHeaders
from parlour_routes.models.moderation import ADMIN, PLAYER_ID, AdminPlayer

# Each type's action, and the fields that it takes.
_ACTIONS: dict[str, tuple[Callable[..., Action], set[str]]] = {
    "grant": (actions.Grant, {"amount"}),
    "rename": (actions.Rename, {"name"}),
    "ban": (actions.Ban, set()),
    "unban": (actions.Unban, set()),
    "clearScores": (actions.ClearScores, set()),
    "resetLink": (actions.IssueResetLink, set()),
    "delete": (actions.DeletePlayer, set()),
}
_ERRORS = [
    "operator_required",
    "command_line_only",
    "not_found",
    "name_taken",
    "not_enough_coins",
    "idempotency_key_reused",
]


class NewAction(Input):
    type: Literal["grant", "rename", "ban", "unban", "clearScores", "resetLink", "delete"]
    reason: Reason | None = None
    amount: int | None = Field(
        default=None,
        ge=-LARGEST_GRANT,
        le=LARGEST_GRANT,
        description="For `grant`: the coins to give, or if negative, to take. Not 0.",
    )
    name: str | None = Field(default=None, max_length=400, description="For `rename`.")
    room_id: str | None = Field(
        default=None,
        pattern="^[0-9]{1,16}$",
        description="For `rename`: change only the name that the player uses in this room.",
    )

    def action(self) -> Action:
        make, wanted = _ACTIONS[self.type]
        if self.room_id and self.type != "rename":
            raise Invalid("roomId", f"`{self.type}` does not take this")
        given = self.model_dump(include={"amount", "name"}, exclude_none=True)
        if missing := wanted - given.keys():
            raise Invalid(min(missing), Coded("missing", "Field required"))
        if extra := given.keys() - wanted:
            raise Invalid(min(extra), f"`{self.type}` does not take this")
        if self.amount == 0:
            raise Invalid("amount", Coded("no_amount", "Give or take at least one coin"))
        return RenameInRoom(given["name"], self.room_id) if self.room_id else make(**given)


class ActionOutcome(Model):
    player: AdminPlayer | None = Field(description="Null after `delete`.")
    token: str | None = Field(description="For `resetLink`. The link is `/reset#<token>`.")


@route(
    ADMIN,
    "POST /v2/admin/players/{id}/actions",
    access="operator",
    role="moderation",
    sample=Sample(
        by="operator",
        url=f"/v2/admin/players/{samples.ADA}/actions",
        body={"type": "grant", "amount": 25},
    ),
    errors=_ERRORS,
    params={"id": PLAYER_ID},
    slow=True,
    after=push,
)
def handler(request: Request, body: NewAction, headers: RetryHeaders) -> ActionOutcome:
    """Act on a player.

    The action is logged. For a long history this answers 503 until it is done: send it again,
    under the same `Idempotency-Key`, which counts for a day.
    """
    player, token = perform(
        request.ctx, request.caller, request.params["id"], body.action(), body.reason, headers.key
    )
    return ActionOutcome(player=AdminPlayer.of(player) if player else None, token=token)
