"""Opens the socket before anything else starts, so that a bad address gets a plain message."""

import errno
import socket

from starhall.kernel.errors import quoted
from starhall.kernel.records import message
from starhall.server.errors import LaunchError

_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise LaunchError(message("serve-port-range", port=str(port)))
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise LaunchError(message("serve-host-unknown", host=quoted(host))) from None
    # IPv4 first: every client can reach it, which is not so for "localhost" as ::1.
    family, _, _, _, address = min(found, key=lambda it: it[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        keys = {errno.EADDRINUSE: "serve-port-in-use", errno.EADDRNOTAVAIL: "serve-host-not-here"}
        key = keys.get(error.errno or 0, "serve-cannot-listen")
        raise LaunchError(message(key, host=quoted(host), port=str(port), detail=error.strerror)) from None
    # asyncio turns off Nagle's delay, 40 ms a reply, only on sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def address_of(listener: socket.socket) -> str:
    """What a browser on this machine should open."""
    host, port = listener.getsockname()[:2]
    host = _ANY_ADDRESS.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
