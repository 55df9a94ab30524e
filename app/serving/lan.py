"""The addresses at which a room can reach this computer, and the code that phones scan."""

import io
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import segno

# Adapters of containers, virtual machines and tunnels, which a classroom's phones cannot reach.
_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "bridge",
    "tun", "wg", "wireguard", "tailscale", "ppp", "zerotier", "zt",
)  # fmt: skip
# What Wi-Fi routers hand out. Other private ranges are as often a VPN's.
_USUAL = IPv4Network("192.168.0.0/16")
# A laptop's own hotspot, as part of its adapter's name and its network. Virtual machines use similar names.
_HOTSPOTS = {
    "wi-fi direct": IPv4Network("0.0.0.0/0"),  # Windows
    "bridge1": IPv4Network("192.168.2.0/23"),  # macOS
    "wl": IPv4Network("10.42.0.1/32"),  # Linux, with NetworkManager
}
_WHITE_ON_BLACK, _USUAL_COLOURS = "\033[97;40m", "\033[0m"


class _Address(NamedTuple):
    """Addresses sort by these fields, in this order."""

    not_hotspot: bool
    virtual: bool
    unusual: bool
    ip: IPv4Address


def room_urls(port: int) -> list[str]:
    """The likeliest first. Someone who has turned on a hotspot means the room to use it."""
    found = [
        _ranked(adapter.nice_name.lower(), ip)
        for adapter in ifaddr.get_adapters()
        for ip in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return [f"http://{address.ip}:{port}/" for address in sorted(found)]


def _ranked(adapter: str, ip: IPv4Address) -> _Address:
    return _Address(
        not_hotspot=not any(word in adapter and ip in network for word, network in _HOTSPOTS.items()),
        virtual=any(word in adapter for word in _VIRTUAL),
        unusual=ip not in _USUAL,
        ip=ip,
    )


def terminal_code(url: str) -> str:
    """A QR code with two rows to a line, so that it fits a terminal of 24 lines."""
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True)
    # segno draws the light squares, so on a light terminal the code would be a negative.
    return "\n".join(f"{_WHITE_ON_BLACK}{line}{_USUAL_COLOURS}" for line in drawn.getvalue().splitlines())
