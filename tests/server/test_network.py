"""The listening socket and the addresses that are printed."""

import socket

import ifaddr
import pytest

from yahtzee.server import network


def offered(monkeypatch, *adapters):
    """An adapter is its name and address. Windows has two names, here divided by a slash."""
    listed = []
    for names, ip in adapters:
        device, _, connection = names.partition("/")
        ips = [
            ifaddr.IP(("fe80::1", 0, 1), 64, connection or device),
            ifaddr.IP(ip, 24, connection or device),
        ]
        listed.append(ifaddr.Adapter(device, device, ips))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    return network.lan_urls("0.0.0.0", 8000)


@pytest.mark.parametrize(
    "home",
    [
        ("wlan0", "172.20.10.2"),
        ("en0", "10.0.0.7"),
        ("br0", "192.168.178.20"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz/WLAN", "10.0.0.7"),
        ("Realtek PCIe GbE Family Controller/Ethernet", "192.168.178.20"),
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1"),
        ("virbr0", "192.168.122.1"),
        ("bridge100", "192.168.2.1"),
        ("vnic0", "10.211.55.2"),
        ("utun4", "192.168.3.9"),
        ("VirtualBox Host-Only Ethernet Adapter/Ethernet 2", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8/VMware Network Adapter", "192.168.40.1"),
        ("Hyper-V Virtual Ethernet Adapter/vEthernet (WSL)", "172.28.16.1"),
        ("Microsoft Wi-Fi Direct Virtual Adapter/Local Area Connection* 2", "192.168.137.1"),
        ("TAP-Windows Adapter V9/Ethernet 3", "192.168.3.9"),
        ("unheard of", "192.168.7.1"),
        ("unheard of", "192.168.56.2"),
        ("unheard of", "100.101.102.103"),
    ],
    ids=str,
)
def test_the_home_networks_address_comes_first_and_the_other_after_it(monkeypatch, home, other):
    assert offered(monkeypatch, other, home) == [f"http://{ip}:8000" for _, ip in (home, other)]


def test_a_hyper_v_switch_that_took_over_the_wi_fi_comes_before_its_others(monkeypatch):
    inner = ("Hyper-V Virtual Ethernet Adapter/vEthernet (Default Switch)", "192.168.16.1")
    outer = ("Hyper-V Virtual Ethernet Adapter #2/vEthernet (External)", "10.0.0.7")
    assert offered(monkeypatch, inner, outer)[0] == "http://10.0.0.7:8000"


def test_an_address_that_no_network_gave_is_not_offered(monkeypatch):
    assert offered(monkeypatch, ("lo", "127.0.0.1"), ("eth0", "169.254.3.3")) == []


def test_a_server_bound_to_one_address_is_reached_only_there():
    assert network.lan_urls("192.168.1.9", 80) == ["http://192.168.1.9:80"]
    assert network.lan_urls("127.0.0.1", 80) == []


def test_the_printed_address_opens_in_a_browser():
    assert network.local_url("0.0.0.0", 8000) == "http://127.0.0.1:8000"
    assert network.local_url("::", 8000) == "http://[::1]:8000"


def test_small_answers_are_sent_without_delay():
    with network.listen("127.0.0.1", 0) as listener:
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
