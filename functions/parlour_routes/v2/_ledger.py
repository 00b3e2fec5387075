"""A player's ledger, as `/v2` shows it."""

from typing import Self

from pydantic import Field

from parlour.clock import rfc3339
from parlour.model import Model
from parlour.players.wallet import LedgerRow
from parlour_routes.v2._common import Id, Next, Time


class LedgerEntry(Model):
    at: Time
    amount: int
    balance: int = Field(description="The balance after this change.")
    reason: str = Field(examples=["opening", "letter", "miss", "win", "timeout", "daily", "grant"])
    match_id: Id | None

    @classmethod
    def of(cls, row: LedgerRow) -> Self:
        return cls(**row.model_dump() | {"at": rfc3339(row.at)})


class Ledger(Model):
    items: list[LedgerEntry]
    next: Next
