"""The listening socket, and the addresses at which people find it."""

import errno
import ipaddress
import os
import re
import socket

import ifaddr

BACKLOG = 1024
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers, virtual machines and VPNs have private addresses too, which no phone reaches.
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|bridge\d{3}|veth|virbr|lx[cd]br|incusbr|podman|cni|vmnet|vmenet|vnic|vbox)"
    r"|^(tun|tap|utun|ppp|ipsec|wg|zt|feth)"
    r"|virtual|vmware|hyper-v|vethernet|parallels|loopback|bluetooth"
    r"|vpn|tunnel|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect",
    re.IGNORECASE,
)
_VIRTUAL_NETWORKS = [
    ipaddress.IPv4Network(network)
    for network in (
        "192.168.56.0/24",  # VirtualBox
        "192.168.64.0/24",  # macOS
        "192.168.122.0/24",  # libvirt
        "10.211.55.0/24",  # Parallels
        "10.37.129.0/24",
        "172.17.0.0/16",  # Docker
    )
]
_WIFI_NAME = re.compile(r"^wl|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)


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


def lan_urls(address: str, port: int) -> list[str]:
    """Where phones may reach a server bound to this address, the likeliest first."""
    if address not in _EVERYWHERE:
        return [] if ipaddress.ip_address(address).is_loopback else [local_url(address, port)]
    # On Windows the first name is the device's, and the second the connection's.
    found = [
        (ipaddress.IPv4Address(each.ip), f"{adapter.nice_name} {each.nice_name}")
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(ip, names) for ip, names in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda each: _unlikeliness(*each))
    return [local_url(str(ip), port) for ip, _ in usable]


def _unlikeliness(ip: ipaddress.IPv4Address, names: str) -> tuple[bool, ...]:
    """The signs that an address is not on the home network, the strongest first."""
    return (
        bool(_VIRTUAL_NAME.search(names)),
        not ip.is_private,
        ip.packed[-1] == 1,  # a computer is .1 only on a virtual network of its own
        any(ip in network for network in _VIRTUAL_NETWORKS),
        not _WIFI_NAME.search(names),
        not str(ip).startswith("192.168."),
    )
