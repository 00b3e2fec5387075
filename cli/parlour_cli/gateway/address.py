"""The address at which other devices on the network reach this machine."""

import socket

# Set aside for documentation, so that only the default route leads there.
_FAR_AWAY = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def own_address(family: socket.AddressFamily, towards: str | None = None) -> str | None:
    """None if there is no network. Connecting a UDP socket picks a route, and sends nothing."""
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as unused:
            unused.connect((towards or _FAR_AWAY[family], 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None
