"""Every setting, read from the environment and checked in this one place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_ORIGIN = re.compile(r"https?://(\[[0-9a-f:]+\]|[a-z0-9.-]+)(:\d{1,5})?")


class BadSetting(Exception):
    """A setting holds a value that it cannot have. The message names both."""


@dataclass(frozen=True)
class Settings:
    phrase_seconds: int = 60
    turn_seconds: int = 30
    bcrypt_cost: int = 12
    allowed_origins: tuple[str, ...] = ()
    throttling: bool = True
    nicknames: bool = True
    sample: bool = False
    # The template sets these three.
    stack: str = ""
    signing_secret: str = ""
    edge_secret: str = ""
    deployed: bool = False

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        env = {name: value.strip() for name, value in environ.items() if value.strip()}
        settings = cls(
            phrase_seconds=_number(env, "PARLOUR_PHRASE_SECONDS", cls.phrase_seconds, 1, 86_400),
            turn_seconds=_number(env, "PARLOUR_TURN_SECONDS", cls.turn_seconds, 1, 86_400),
            bcrypt_cost=_number(env, "PARLOUR_BCRYPT_COST", cls.bcrypt_cost, 4, 16),
            allowed_origins=_origins(env, "PARLOUR_ALLOWED_ORIGINS"),
            throttling=_switch(env, "PARLOUR_THROTTLING", cls.throttling),
            nicknames=_switch(env, "PARLOUR_NICKNAMES", cls.nicknames),
            sample=_switch(env, "PARLOUR_SAMPLE", cls.sample),
            stack=env.get("PARLOUR_STACK", ""),
            signing_secret=env.get("PARLOUR_SIGNING_SECRET", ""),
            edge_secret=env.get("PARLOUR_EDGE_SECRET", ""),
            deployed="AWS_LAMBDA_FUNCTION_NAME" in env and "AWS_SAM_LOCAL" not in env,
        )
        if settings.sample and settings.deployed:
            raise BadSetting("PARLOUR_SAMPLE has a public key, so a deployed function refuses it.")
        return settings


def _number(env: Mapping[str, str], name: str, default: int, least: int, most: int) -> int:
    text = env.get(name, str(default))
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise BadSetting(f"{name} must be a whole number from {least} to {most}, not {text!r}.")
    return int(text)


def _switch(env: Mapping[str, str], name: str, default: bool) -> bool:
    text = env.get(name, "on" if default else "off")
    if text.lower() not in ("on", "off"):
        raise BadSetting(f"{name} must be on or off, not {text!r}.")
    return text.lower() == "on"


def _origins(env: Mapping[str, str], name: str) -> tuple[str, ...]:
    origins = tuple(o.rstrip("/") for o in env.get(name, "").lower().replace(",", " ").split())
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise BadSetting(f"{name} takes origins such as https://example.com, not {origin!r}.")
    return origins
