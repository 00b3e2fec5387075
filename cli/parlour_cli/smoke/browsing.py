"""What a browser needs of a deployment: pages, the cookie, preflights and `$default`."""

import re
from urllib.parse import urlsplit

from parlour_cli.smoke.client import Client
from parlour_cli.smoke.report import passed, require, skipped

_ASSET = re.compile(r'(?:src|href)="(/assets/[\w.-]+)"')


def page(client: Client) -> None:
    # Not `/`, which a plain file server would answer too.
    reply = client.fetch("GET", "/rules", headers={"Accept": "text/html"})
    if reply.code == "not_found":
        return skipped("page", "there is no web client")
    if reply.status != 200 or reply.headers.get_content_type() != "text/html":
        raise reply.rejection()
    if not (assets := _ASSET.findall(reply.text)):
        return skipped("page", "the web client is not built")
    for path in assets:
        asset = client.fetch("GET", path)
        kind = asset.headers.get_content_type()
        require(
            asset.status == 200 and kind != "text/html",
            f"The page needs {path}, which answered {asset.status} with {kind}.",
        )
    return passed("page", "/rules, with its script and styles")


def default_route(client: Client) -> None:
    client.expect_refusal("not_found", "GET", "/v2/nowhere")
    # A gateway has no route with a slash at its end.
    if (reply := client.fetch("GET", "/api/game/letters/")).status != 200:
        raise reply.rejection()
    passed("$default", "a JSON 404, and another spelling of a path")


def preflight(client: Client) -> None:
    address = urlsplit(client.base)
    asking = {
        "Origin": f"{address.scheme}://{address.netloc}",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    reply = client.fetch("OPTIONS", "/v2/matches", headers=asking)
    # Emulators do this. Only pages on other sites would notice.
    if reply.status == 403 and not reply.code:
        return skipped("preflight", "the gateway refuses it, so no other site can call the API")
    if reply.status >= 300:
        raise reply.rejection()
    return passed("preflight", f"answered {reply.status}")


def cookie(client: Client) -> None:
    require(client.cookie, "A new session set no cookie.")
    jar = {"Cookie": client.cookie}
    session = client.another().fetch("GET", "/v2/sessions/current", headers=jar).json()
    require(session["player"], "The session's cookie did not reach the API.")
    passed("cookie", "it alone signs in")
