"""Opens the socket before anything else starts, so that a bad address gets a plain message."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from starhall.kernel.errors import quoted
from starhall.kernel.records import message
from starhall.server.errors import LaunchError

_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers, virtual machines and VPNs, as Linux, macOS and Windows name their adapters.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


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
    return _url(_ANY_ADDRESS.get(host, host), port)


def network_addresses(listener: socket.socket) -> list[str] | None:
    """What other devices could open, the likeliest first. None if only this machine is let in."""
    host, port = listener.getsockname()[:2]
    if host not in _ANY_ADDRESS:
        return None if ip_address(host).is_loopback else [_url(host, port)]
    ranks: dict[IPv4Address | IPv6Address, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        for held in adapter.ips:
            it = ip_address(held.ip if isinstance(held.ip, str) else held.ip[0])
            if it.version == ip_address(host).version and not (it.is_loopback or it.is_link_local):
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                ranks[it] = virtual, not it.is_private, not str(it).startswith("192.168.")
    return [_url(str(it), port) for it in sorted(ranks, key=ranks.__getitem__)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
