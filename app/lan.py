"""The addresses at which a room can reach this computer."""

from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

# Adapters of containers, virtual machines and tunnels, which a classroom's phones cannot reach.
_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "bridge",
    "tun", "wg", "wireguard", "tailscale", "ppp", "zerotier", "zt",
)  # fmt: skip
# What Wi-Fi routers hand out. Other private ranges are as often a VPN's.
_USUAL = IPv4Network("192.168.0.0/16")


class _Address(NamedTuple):
    """Addresses sort by these fields, in this order."""

    virtual: bool
    unusual: bool
    ip: IPv4Address


def room_urls(port: int) -> list[str]:
    """The likeliest first."""
    found = [
        _Address(any(word in adapter.nice_name.lower() for word in _VIRTUAL), ip not in _USUAL, ip)
        for adapter in ifaddr.get_adapters()
        for ip in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return [f"http://{address.ip}:{port}/" for address in sorted(found)]
