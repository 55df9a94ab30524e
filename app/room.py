"""The addresses at which a room can reach this computer."""

from ipaddress import IPv4Address

import ifaddr

# Adapters of containers, virtual machines and tunnels, which a classroom's phones cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "tun", "utun", "bridge")


def room_urls(port: int) -> list[str]:
    """The likeliest first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    return [f"http://{ip}:{port}/" for _, ip in sorted(found) if not (ip.is_loopback or ip.is_link_local)]
