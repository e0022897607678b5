"""Where other devices can find this machine. It asks the system, and sends no packet."""

import os
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from pathlib import Path

import ifaddr

# Networks that exist only inside this machine, for containers and virtual machines.
_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "podman", "cni", "flannel", "lxc", "lxd"),
    *("vmnet", "vmware", "vboxnet", "virtualbox", "hyper-v"),
)
_CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")
_CONTAINER_VARIABLES = ("container", "KUBERNETES_SERVICE_HOST")
# Asking is slow on Windows, and a laptop seldom changes its network.
_REFRESH_SECONDS = 5


@dataclass(frozen=True)
class Listener:
    port: int
    lan: bool


# `dicepoker serve` sets this. Any other server keeps to itself how it listens.
listener: Listener | None = None


def in_container() -> bool:
    has_file = any(Path(name).exists() for name in _CONTAINER_FILES)
    return has_file or any(name in os.environ for name in _CONTAINER_VARIABLES)


def own_hosts() -> dict[str, bool]:
    """Each IPv4 address of this machine, and whether another device could reach it."""
    return _own_hosts(time.monotonic() // _REFRESH_SECONDS)


@lru_cache(maxsize=1)
def _own_hosts(period: float) -> dict[str, bool]:
    contained = in_container()
    return {
        address.ip: not (
            contained
            or adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
            or is_local(address.ip)
        )
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    }


def lan_addresses() -> list[str]:
    """This server's addresses for other devices, the likeliest first."""
    if listener is None or not listener.lan:
        return []
    hosts = [host for host, reachable in own_hosts().items() if reachable]
    # Wi-Fi at home and phones' hotspots use 192.168, and VPNs seldom do.
    hosts.sort(key=lambda host: (not host.startswith("192.168."), not IPv4Address(host).is_private))
    return [f"http://{host}:{listener.port}" for host in hosts]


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
    return is_local(host) or not own_hosts().get(host, True)
