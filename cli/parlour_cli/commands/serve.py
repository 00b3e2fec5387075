"""`parlour serve`"""

import errno
import socket
import sys
from dataclasses import replace
from typing import Annotated

import typer

from parlour.accounts.directory import find_account
from parlour.accounts.samples import SAMPLE_ACCOUNTS
from parlour.games import registry
from parlour.packs.catalogue import require_seeded
from parlour.packs.seeding import seed_packs
from parlour_cli.console import Failure, say, warn
from parlour_cli.gateway.site import Site
from parlour_cli.target import DataOption, StackOption, Target, open_target

_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_EVERYWHERE = ("0.0.0.0", "::", "")


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 3001,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Serve the API through its real Lambda handlers."""
    # Imported here, so that the other commands start without them.
    import uvicorn

    from parlour.http import runtime
    from parlour_cli.gateway.app import Gateway
    from parlour_cli.gateway.sockets import BoundedProtocol
    from parlour_routes.live._pings import LARGEST_FROM_CLIENT

    with _listen(host, port) as listener:
        target = open_target(data, stack)
        require_seeded(target.ctx)
        if target.folder:
            seed_packs(target.store)  # A newer release may bundle more.
        target.ctx.signing_key()
        gateway = Gateway(target.ctx.clock)
        runtime.use(replace(target.ctx, sockets=lambda: gateway.sockets))
        config = uvicorn.Config(
            gateway,
            interface="asgi3",
            lifespan="off",
            ws=BoundedProtocol,
            ws_max_size=LARGEST_FROM_CLIENT,
            ws_per_message_deflate=False,
            log_level="warning",  # At "info", uvicorn would log each socket's ticket.
            access_log=False,
            server_header=False,
            proxy_headers=False,  # Any client could forge its address, and dodge throttling.
            timeout_keep_alive=75,
        )
        _greet(target, host, listener.getsockname()[1])
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Failure(f"Port {port} is in use. Choose another with --port.") from error
        raise Failure(f"Cannot listen on {host} port {port}: {error}") from error
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _greet(target: Target, host: str, port: int) -> None:
    name = "localhost" if host in _LOOPBACK + _EVERYWHERE else f"[{host}]" if ":" in host else host
    url = f"http://{name}:{port}"
    accounts = (
        (details, find_account(target.ctx, details.username)) for details in SAMPLE_ACCOUNTS
    )
    samples = [f"{d.username} / {d.password}" for d, found in accounts if found and found.sample]
    say(f"Parlour is at {url}")
    if Site().built:
        say(f"  Play             {url}/")
    say(f"  Explore the API  {url}/v2/docs")
    say(f"  Data             {target.label}")
    if added := [game for game in registry.names() if game not in registry.BUNDLED]:
        say(f"  Added games      {', '.join(added)}")
    if samples:
        say(f"  Sample accounts  {', '.join(samples)}")
    say(f"  Try              curl -X POST {url}/api/game/start")
    sys.stdout.flush()
    if samples and host not in _LOOPBACK:
        warn("Anyone who can reach this address can sign in to the sample accounts.")
