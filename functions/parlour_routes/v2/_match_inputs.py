"""What a client sends to start a match and to move in it. OpenAPI narrows both by game."""

from typing import Any

from pydantic import ConfigDict, Field

from parlour.model import Input, Model


class NewMatch(Input):
    game: str
    config: dict[str, Any] = Field(default_factory=dict)
    bots: int = Field(default=0, ge=0, description="How many of the last seats bots take.")
    daily: bool = Field(default=False, description="Play today's puzzle: one try for an account.")
    public: bool = Field(
        default=False, description="Play whoever else asks for this game and config."
    )


class Move(Input):
    """One move of the match's game, which checks the rest of the fields."""

    model_config = ConfigDict(extra="allow")
    type: str


class RetryHeaders(Model):
    model_config = ConfigDict(validate_by_name=False)

    key: str | None = Field(
        default=None,
        alias="idempotency-key",
        pattern=r"^[\x20-\x7e]{1,255}$",
        description="The same key and body again has no second effect. The last 8 keys count.",
    )
