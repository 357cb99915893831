"""The addresses at which this machine can be reached."""

import socket
from ipaddress import ip_address

import ifaddr

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
EVERY_INTERFACE = ("0.0.0.0", "::")


def as_host(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def addresses(host: str) -> list[str]:
    """The addresses that `host` serves. The one that a phone at home would use comes first."""
    if host not in EVERY_INTERFACE:
        return [as_host(host)]
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]

    def unlikeliness(address: str) -> tuple[bool, ...]:
        ip = ip_address(address)
        home, office = address.startswith("192.168."), address.startswith("10.")
        return ip.is_loopback, ip.is_link_local, not home, not office

    return sorted(found, key=unlikeliness) or ["127.0.0.1"]


def own_names(host: str) -> list[str]:
    """The other names under which `host` is reached, as ALLOWED_HOSTS has them."""
    name = socket.gethostname().lower()
    if host not in EVERY_INTERFACE:
        return [name, f"{name}.local"]
    # In a container, a phone gives the address or name of the machine outside, which is unknown
    # here. These endings match any IPv4 address and any local name, but no public domain.
    return [name, ".local", *(f".{number}" for number in range(256))]
