"""On PYTHONPATH, this sends each name under `localhost` to loopback, as RFC 6761 asks.

ministack gives its WebSocket API such a name, and not every machine's resolver knows the rule.
"""

import socket

_resolve = socket.getaddrinfo


def _resolve_localhost(host, *arguments, **options):
    local = isinstance(host, str) and host.endswith(".localhost")
    return _resolve("127.0.0.1" if local else host, *arguments, **options)


socket.getaddrinfo = _resolve_localhost
