"""The listening socket, and the addresses at which people find it."""

import errno
import ipaddress
import os
import socket

import ifaddr

BACKLOG = 1024
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers, virtual machines and VPNs have private addresses too, which no phone reaches.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


class CannotListen(Exception):
    """The message is one line, for whoever starts the server."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"Cannot listen on {host}: there is no such host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        reason = os.strerror(error.errno) if error.errno else error
        raise CannotListen(f"Cannot listen on {host}, port {port}: {reason}.") from None
    # Connections inherit this. Without it, a body waits for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_url(host: str, port: int) -> str:
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_url(address: str, port: int) -> str | None:
    """Where phones reach a server bound to this address, if they can."""
    if address not in _EVERYWHERE:
        return None if ipaddress.ip_address(address).is_loopback else local_url(address, port)
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    # Home routers mostly hand out 192.168.x.x.
    ranked = sorted(
        (virtual, not ip.is_private, not str(ip).startswith("192.168."), ip)
        for virtual, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return local_url(str(ranked[0][-1]), port) if ranked else None
