"""The listening socket and the addresses that are printed."""

import socket

import ifaddr
import pytest

from yahtzee.server import network


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, None),
        ({"docker0": "172.17.0.1", "wlan0": "172.20.10.2"}, "http://172.20.10.2:8000"),
        ({"eth1": "10.8.0.2", "wlan0": "192.168.1.9"}, "http://192.168.1.9:8000"),
        ({"virbr0": "192.168.122.1", "en0": "10.0.0.7"}, "http://10.0.0.7:8000"),
    ],
)
def test_the_home_networks_address_is_preferred(monkeypatch, adapters, expected):
    listed = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, 8, name)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    assert network.lan_url("0.0.0.0", 8000) == expected


def test_a_server_bound_to_one_address_is_reached_only_there():
    assert network.lan_url("192.168.1.9", 80) == "http://192.168.1.9:80"
    assert network.lan_url("127.0.0.1", 80) is None


def test_the_printed_address_opens_in_a_browser():
    assert network.local_url("0.0.0.0", 8000) == "http://127.0.0.1:8000"
    assert network.local_url("::", 8000) == "http://[::1]:8000"


def test_small_answers_are_sent_without_delay():
    with network.listen("127.0.0.1", 0) as listener:
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
