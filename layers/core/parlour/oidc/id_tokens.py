"""Checking an ID token."""

from collections.abc import Sequence
from typing import Any

import jwt
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from parlour.clock import MINUTE, SECOND
from parlour.context import Identity
from parlour.errors import Coded, Refused
from parlour.oidc.discovery import Discovery, Published

GOOGLE = "https://accounts.google.com"
_CLOCKS_DIFFER_BY = MINUTE
# PyJWT would read the machine's clock, so the times are checked here.
_OPTIONS: Any = {"verify_exp": False, "verify_iat": False, "verify_nbf": False}


class _Claims(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    sub: str = Field(pattern=r"^[^\x00-\x1f\x7f]{1,255}$")
    aud: str | list[str]
    exp: float
    iat: float
    nbf: float = 0
    auth_time: float | None = None
    azp: str | None = None
    nonce: str | None = None


def refused(why: str) -> Refused:
    return Refused("bad_credentials", Coded("sign_in_again", f"The ID token is refused: {why}."))


def verify(token: str, discovery: Discovery, client_ids: Sequence[str], now: int) -> Identity:
    try:
        header = jwt.get_unverified_header(token)
        if str(header.get("alg")).upper().startswith(("NONE", "HS")):
            raise refused("it is not signed with one of the provider's keys")
        published = discovery.current()
        given = _decode(token, header, published, client_ids)
        if given is None:  # The provider may have a new key.
            given = _decode(token, header, discovery.newer_than(published), client_ids)
        if given is None:
            raise refused("it is not signed with one of the provider's keys")
        claims = _Claims.model_validate(given)
    except jwt.InvalidIssuerError:
        raise refused("it has another issuer") from None
    except jwt.InvalidAudienceError:
        raise refused("it is for another client") from None
    except (jwt.PyJWTError, ValidationError, RecursionError):
        raise refused("it is not an ID token") from None
    # The same keys sign access tokens and notices of a sign-out.
    if "at+jwt" in str(header.get("typ")) or given.get("typ") == "Bearer" or "events" in given:
        raise refused("it is not an ID token")
    _check_claims(claims, client_ids, now)
    names = (given.get(claim) for claim in ("given_name", "name", "preferred_username"))
    return Identity(
        issuer=discovery.issuer,
        subject=claims.sub,
        proved_at=int(min(claims.auth_time or claims.iat, claims.iat)) * SECOND,
        names=tuple(name for name in names if isinstance(name, str)),
        nonce=claims.nonce,
    )


def _check_claims(claims: _Claims, client_ids: Sequence[str], now: int) -> None:
    if claims.exp * SECOND <= now:
        raise refused("it has expired")
    if max(claims.iat, claims.nbf) * SECOND > now + _CLOCKS_DIFFER_BY:
        raise refused("it is not valid yet")
    shared = isinstance(claims.aud, list) and not set(claims.aud) <= set(client_ids)
    if shared and claims.azp and claims.azp not in client_ids:
        raise refused("it is for another client")


def _decode(
    token: str, header: dict[str, Any], published: Published, client_ids: Sequence[str]
) -> dict[str, Any] | None:
    """The claims, or None if none of these keys signed the token."""
    issuer = published.metadata["issuer"]
    issuers = [issuer, issuer.removeprefix("https://")] if issuer == GOOGLE else [issuer]
    for key in published.keys:
        if header.get("kid") not in (None, key.key_id):
            continue
        try:
            return jwt.decode(
                token, key, [key.algorithm_name], _OPTIONS, audience=client_ids, issuer=issuers
            )
        except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError):
            continue
    return None
