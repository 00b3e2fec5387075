"""The provider that the settings name."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import quote, urlencode

from parlour.clock import Clock
from parlour.context import Identity
from parlour.errors import Coded, Refused
from parlour.oidc import id_tokens, remote
from parlour.oidc.discovery import Discovery
from parlour.oidc.remote import ProviderFault
from parlour.settings import Settings


class OidcProvider:
    def __init__(self, settings: Settings, clock: Clock, client_secret: Callable[[], str]) -> None:
        self._issuer, self._client_ids = settings.oidc_issuer, settings.oidc_client_ids
        self._clock, self._client_secret = clock, client_secret
        self._discovery = Discovery(self._issuer, clock)

    def verify(self, id_token: str) -> Identity:
        with _faults_as_503():
            return id_tokens.verify(id_token, self._discovery, self._client_ids, self._clock.now())

    def sign_in_url(self, query: dict[str, str], *, afresh: bool) -> str:
        with _faults_as_503():
            url = self._endpoint("authorization_endpoint")
        query = query | {"client_id": self._client_ids[0], "response_type": "code"}
        query["scope"] = "openid profile"
        if afresh:  # Google has no `login` prompt.
            google = self._issuer.rstrip("/") == id_tokens.GOOGLE
            query["prompt"] = "select_account" if google else "login"
        return f"{url}{'&' if '?' in url else '?'}{urlencode(query, quote_via=quote)}"

    def redeem(self, form: dict[str, str]) -> str:
        with _faults_as_503():
            url = self._endpoint("token_endpoint")
            credentials, headers = self._credentials()
            form = form | credentials | {"grant_type": "authorization_code"}
            status, reply = remote.call(url, form, headers)
            if reply.get("error") == "invalid_grant":
                raise Refused(
                    "bad_credentials",
                    Coded("sign_in_again", "That sign-in is used up or too old. Start again."),
                )
            if status != 200 or not isinstance(reply.get("id_token"), str):
                raise ProviderFault(f"{url} gave no ID token: {status}, {reply.get('error')!r}.")
            return str(reply["id_token"])

    def _credentials(self) -> tuple[dict[str, str], dict[str, str]]:
        """Fields and headers. HTTP Basic is the standard's default way to send a secret."""
        client_id, secret = self._client_ids[0], self._client_secret()
        if not secret:
            return {"client_id": client_id}, {}
        ways = self._discovery.current().metadata.get("token_endpoint_auth_methods_supported")
        if isinstance(ways, list) and "client_secret_basic" not in ways:
            return {"client_id": client_id, "client_secret": secret}, {}
        pair = f"{quote(client_id, safe='')}:{quote(secret, safe='')}"
        return {}, {"Authorization": f"Basic {b64encode(pair.encode()).decode()}"}

    def _endpoint(self, name: str) -> str:
        return remote.endpoint(self._discovery.current().metadata, name, self._issuer)


@contextmanager
def _faults_as_503() -> Iterator[None]:
    try:
        yield
    except ProviderFault as fault:
        raise remote.unavailable() from fault
