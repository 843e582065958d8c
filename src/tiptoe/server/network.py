"""The listening socket, and the addresses at which it can be reached."""

import errno
import os
import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

from tiptoe.games.errors import BadInput, quoted
from tiptoe.server.settings import STUCK_SECONDS

#: The usual names of the adapters of containers, virtual machines and VPNs, which no tablet is on.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|lx|podman|tap|u?tun|wg|zt)|docker|tailscale|vbox|veth|vir|vm|vpn"
)


class Listening(NamedTuple):
    host: str
    port: int

    @property
    def is_loopback(self) -> bool:
        return ip_address(self.host).is_loopback

    @property
    def own_url(self) -> str:
        """For a browser on this machine."""
        return self._url("127.0.0.1" if ip_address(self.host).is_unspecified else self.host)

    @property
    def network_url(self) -> str | None:
        """For other devices. It is looked up each time, because a laptop changes networks."""
        if self.is_loopback:
            return None
        host = _network_address() if ip_address(self.host).is_unspecified else self.host
        return self._url(host) if host else None

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first.
        listener = socket.create_server(address[:2], family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        raise BadInput(_complaint(error, host, port)) from None
    # Connections inherit these options.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Without this, one that has stopped reading is held open for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, round(STUCK_SECONDS * 1000))
    return listener


def _complaint(error: Exception, host: str, port: int) -> str:
    number = None if isinstance(error, socket.gaierror) else getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return f"port {port} is in use, perhaps by another Tiptoe (stop that, or choose another with --port)"
    if number in (None, errno.EADDRNOTAVAIL):
        return f"{quoted(host)} is not an address of this machine (use --host 127.0.0.1 or --host 0.0.0.0)"
    return f"cannot listen on port {port}: {os.strerror(number).lower()} (choose another with --port)"


def _network_address() -> str | None:
    """The likeliest address on home Wi-Fi. The default route would not do, since a VPN takes it over."""
    try:
        import psutil
    except ModuleNotFoundError:  # Some small computers have no build of it.
        return None
    running = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    choices = [
        (bool(_VIRTUAL_ADAPTER.search(name.lower())), not found.address.startswith("192.168."), found.address)
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in running and found.family == socket.AF_INET
        if not found.address.startswith(("127.", "169.254."))
    ]
    return min(choices)[-1] if choices else None
