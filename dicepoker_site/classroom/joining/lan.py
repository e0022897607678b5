"""Where other devices can find this machine. It asks the system, and sends no packet."""

import os
import re
import time
from enum import IntEnum
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from pathlib import Path

import ifaddr
from django.conf import settings

# Networks that exist only inside this machine, for containers and virtual machines.
_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "podman", "cni", "flannel", "lxc", "lxd"),
    *("vmnet", "vmware", "vboxnet", "virtualbox", "hyper-v", "vnic", "parallels"),
)
# VPNs, and bridges that serve a virtual machine more often than a hotspot. macOS and Linux name
# an adapter by its kind, as in "utun4". Windows describes it, as in "WireGuard Tunnel".
_INDIRECT_ADAPTERS = re.compile(
    r"^(bridge|feth|gpd|ham|ipsec|nordlynx|ppp|proton|tap|wg|zt)"
    r"|tun|vpn|virtual|bluetooth|anyconnect|tailscale|warp|zerotier"
)
_CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")
_CONTAINER_VARIABLES = ("container", "KUBERNETES_SERVICE_HOST")
# Asking is slow on Windows, and a laptop seldom changes its network.
_REFRESH_SECONDS = 5


class Reach(IntEnum):
    """How likely a phone in the room is to reach an address."""

    NONE = 0
    UNLIKELY = 1
    LIKELY = 2


def in_container() -> bool:
    has_file = any(Path(name).exists() for name in _CONTAINER_FILES)
    return has_file or any(name in os.environ for name in _CONTAINER_VARIABLES)


def own_hosts() -> dict[str, Reach]:
    """Each IPv4 address of this machine, and whether another device could reach it."""
    return _own_hosts(time.monotonic() // _REFRESH_SECONDS)


@lru_cache(maxsize=1)
def _own_hosts(period: float) -> dict[str, Reach]:
    contained = in_container()
    return {
        address.ip: Reach.NONE if contained else _reach(adapter.nice_name.lower(), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    }


def _reach(adapter: str, host: str) -> Reach:
    if adapter.startswith(_VIRTUAL_ADAPTERS) or is_local(host):
        return Reach.NONE
    return Reach.UNLIKELY if _INDIRECT_ADAPTERS.search(adapter) else Reach.LIKELY


def lan_addresses() -> list[str]:
    """This server's addresses for other devices, the likeliest first."""
    if not settings.SERVE_LAN:
        return []
    reach = own_hosts()

    def promise(host: str) -> tuple[Reach, bool, bool]:
        # A router that was brought to the hall, or a phone's hotspot, mostly uses 192.168.
        return reach[host], host.startswith("192.168."), IPv4Address(host).is_private

    hosts = sorted((host for host in reach if reach[host]), key=promise, reverse=True)
    return [f"http://{host}:{settings.SERVE_PORT}" for host in hosts]


def why_no_address() -> str:
    if in_container():
        return "This server runs in a container, whose own address no phone can reach."
    return "This machine is on no network that a phone could reach."


def is_local(host: str) -> bool:
    """Whether this name or number means another machine to each device that uses it."""
    host = host.rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified or address.is_link_local


def is_useless_to_phones(host: str) -> bool:
    return is_local(host) or own_hosts().get(host) == Reach.NONE
