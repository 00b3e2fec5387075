"""How a step tells of its result."""

from parlour_cli.console import Failure, say


def passed(step: str, detail: str) -> None:
    say(f"ok  {step:<12} {detail}", flush=True)


def skipped(step: str, reason: str) -> None:
    say(f"--  {step:<12} skipped: {reason}", flush=True)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)
