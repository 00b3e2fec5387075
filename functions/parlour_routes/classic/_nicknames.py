"""Play by bare name, which Mastermind and Minesweeper allow."""

from parlour.errors import Refused
from parlour.http import Request

LONGEST_NICKNAME = 64


def nickname(text: str) -> str:
    name = text.strip()
    if not 1 <= len(name) <= LONGEST_NICKNAME or not name.isprintable():
        raise ValueError(f"Use a name of 1 to {LONGEST_NICKNAME} printable characters")
    return name


def nicknames_off() -> Refused:
    return Refused("account_required", "Play by nickname is turned off on this server.")


def require_nicknames(request: Request) -> None:
    if not request.ctx.settings.nicknames:
        raise nicknames_off()
