"""Where to listen, and the address that other devices know this machine by."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil

from parlour.core.errors import ParlourError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8750
_VIRTUAL = (
    "br-",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
)
_FILES = 8192


def lan_addresses() -> list[str]:
    """From the list of interfaces, with the likeliest to be the home network first."""
    stats = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, ip.packed[0] != 192, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        if name not in stats or stats[name].isup
        for ip in (ip_address(a.address) for a in addresses if a.family == socket.AF_INET)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def listen(port: int, lan: bool) -> socket.socket:
    _allow_a_hall_of_connections()
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port), backlog=2048)
    except OSError as error:
        why = (
            "is in use by another program" if error.errno == errno.EADDRINUSE else "is not allowed"
        )
        raise ParlourError(
            f"Port {port} {why}. Choose another, as in --port {USUAL_PORT + (port == USUAL_PORT)}."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # its connections inherit this
    return listener


def _allow_a_hall_of_connections() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _FILES:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (_FILES if hard < 0 else min(_FILES, hard), hard)
            )
