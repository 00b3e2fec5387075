"""$disconnect: the gateway may never send it, so connections also expire."""

from parlour.http.sockets import SocketEvent, socket_route
from parlour.live import connections


@socket_route
def handler(event: SocketEvent) -> None:
    connections.disconnect(event.ctx, event.connection_id)
