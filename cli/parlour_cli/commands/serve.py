"""`parlour serve`"""

import errno
import logging
import socket
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.accounts.directory import find_account
from parlour.accounts.samples import SAMPLE_ACCOUNTS
from parlour.context import Context
from parlour.games import registry
from parlour.http.loopback import is_loopback
from parlour.packs.catalogue import require_seeded
from parlour.packs.seeding import seed_packs
from parlour.webhooks.records import SENDER
from parlour.worker.stored_queue import StoredQueue
from parlour_cli.console import Failure, say, warn
from parlour_cli.gateway.address import own_address
from parlour_cli.gateway.site import Site
from parlour_cli.target import DataOption, StackOption, Target, open_target, webhook_secret_file

if TYPE_CHECKING:
    import uvicorn

_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_EVERYWHERE = ("0.0.0.0", "::", "")


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 3001,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    data: DataOption = None,
    stack: StackOption = None,
    samples: Annotated[
        bool | None,
        typer.Option(
            "--samples/--no-samples",
            help="Let other devices use the sample accounts too, or let nobody.",
            show_default="only this machine",
        ),
    ] = None,
    reload: Annotated[
        bool, typer.Option("--reload", help="Start again when an installed game is edited.")
    ] = False,
) -> None:
    """Serve the API through its real Lambda handlers."""
    with _listen(host, port) as listener:
        target = _open(data, stack, samples)
        port = listener.getsockname()[1]
        address = own_address(listener.family) if host in _EVERYWHERE else None
        network_url = _url(address, port) if address else None
        if not reload:
            server = _server(target, Site(network_address=network_url), samples)
            _greet(target, host, port, network_url, samples)
            server.run([listener])
            return
        from parlour_cli.gateway.reloading import Reloader

        reloader = Reloader(partial(_serve_afresh, data, stack, samples, network_url), listener)
        _greet(target, host, port, network_url, samples, reloader.paths)
        if not reloader.paths:
            warn(
                "There is nothing to reload. Install a game with `pip install -e`, and start again."
            )
        reloader.run()


def _open(data: Path | None, stack: str | None, samples: bool | None) -> Target:
    target = open_target(data, stack, samples=samples is not False)
    require_seeded(target.ctx)
    if target.folder:
        seed_packs(target.store)  # A newer release may bundle more.
    target.ctx.signing_key()
    return target._replace(ctx=_with_worker(target))


def _with_worker(target: Target) -> Context:
    settings, queue = target.ctx.settings, StoredQueue(target.store, target.ctx.clock)
    ctx = replace(target.ctx, queue=lambda: queue)
    if not settings.webhook_url:
        if target.folder:  # So that commands stop writing events.
            target.store.delete_many([SENDER.key()])
        return ctx
    from parlour.worker.receiver import HttpReceiver

    secret = settings.webhook_secret or webhook_secret_file(target).read_text().strip()
    receiver = HttpReceiver(settings.webhook_url, secret)
    return replace(ctx, receiver=lambda: receiver)


def _serve_afresh(
    data: Path | None,
    stack: str | None,
    samples: bool | None,
    network_url: str | None,
    sockets: list[socket.socket],
) -> None:
    """Runs in each process that `--reload` starts."""
    from parlour.http.telemetry import log_handler, logger

    # An author needs to see a traceback, which a JSON line for each request would bury.
    logger.setLevel(logging.WARNING)
    log_handler.setFormatter(logging.Formatter())
    # Python would take its bytecode as current after a second edit within the same second.
    sys.dont_write_bytecode = True
    site = Site(network_address=network_url, reload=True)
    _server(_open(data, stack, samples), site, samples).run(sockets)


def _server(target: Target, site: Site, samples: bool | None) -> "uvicorn.Server":
    # Imported here, so that the other commands start without them.
    import uvicorn

    from parlour_cli.gateway.app import Gateway, leave_the_loop
    from parlour_cli.gateway.limits import LimitedProtocol, most_connections
    from parlour_cli.gateway.samples import SampleGuard
    from parlour_cli.gateway.sockets import BoundedProtocol
    from parlour_cli.gateway.worker import ServerWithWorker
    from parlour_routes.live._pings import LARGEST_FROM_CLIENT

    gateway = Gateway(target.ctx.clock, site, embedded=target.folder is not None)
    ctx = replace(target.ctx, sockets=lambda: gateway.sockets, before_slow_work=leave_the_loop)
    config = uvicorn.Config(
        SampleGuard(gateway, ctx, allowed=samples),
        interface="asgi3",
        lifespan="off",
        http=LimitedProtocol,
        backlog=most_connections() // 8,  # Accepted at once, before room can be made for them.
        ws=BoundedProtocol,
        ws_max_size=LARGEST_FROM_CLIENT,
        ws_per_message_deflate=False,
        log_level="warning",  # At "info", uvicorn would log each socket's ticket.
        access_log=False,
        server_header=False,
        proxy_headers=False,  # Any client could forge its address, and dodge throttling.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    return ServerWithWorker(config, ctx, gateway.sockets)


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


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _sample_logins(ctx: Context) -> list[str]:
    return [
        f"{details.username} / {details.password}"
        for details in SAMPLE_ACCOUNTS
        if (found := find_account(ctx, details.username)) and found.sample
    ]


def _greet(
    target: Target,
    host: str,
    port: int,
    network_url: str | None,
    samples: bool | None,
    watched: Sequence[Path] = (),
) -> None:
    url = _url("localhost" if host in _LOOPBACK + _EVERYWHERE else host, port)
    # On one address of a network, no request can come from loopback.
    usable = (is_loopback(host) or host in _EVERYWHERE) if samples is None else samples
    logins = ", ".join(_sample_logins(target.ctx)) if usable else ""
    say(f"Parlour is at {url}")
    if Site().built:
        say(f"  Play             {url}/")
    if network_url:
        say(f"  Other devices    {network_url}")
    say(f"  Explore the API  {url}/v2/docs")
    say(f"  Data             {target.label}")
    if target.ctx.receiver and not target.ctx.settings.webhook_secret:
        say(f"  Webhook secret   in {webhook_secret_file(target)}")
    if added := [game for game in registry.names() if game not in registry.BUNDLED]:
        say(f"  Added games      {', '.join(added)}")
    for game in added if Site().built else ():
        say(f"  All the seats    {url}/try/{game}")
    for path in watched:
        say(f"  Watching         {path}")
    if logins:
        where = "" if samples or is_loopback(host) else " (only at localhost)"
        say(f"  Sample accounts  {logins}{where}")
    say(f"  Try              curl -X POST {url}/api/game/start")
    sys.stdout.flush()
    if logins and samples:
        warn("With --samples, anyone who can reach this server can use the sample accounts.")
    if host in _EVERYWHERE and not network_url:
        warn("No network was found. Join one and start again, or give its address as --host.")
