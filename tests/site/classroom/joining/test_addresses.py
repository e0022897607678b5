"""The machine's adapters are made up here. Nothing connects to any of these addresses."""

from types import SimpleNamespace

import pytest

from dicepoker_site.classroom.joining import addresses, lan
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.cli.serve import _invite
from tests.classes import Lecturer
from tests.servers import Server, wait_until
from tests.visitors import Visitor

ADAPTERS = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "en0": "192.168.1.20"}
WIFI = "http://192.168.1.20:8000"


@pytest.fixture(autouse=True)
def laptop(monkeypatch, settings):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1",))])
        for name, ip in ADAPTERS.items()
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "_own_hosts", lan._own_hosts.__wrapped__)
    monkeypatch.setattr(lan, "in_container", lambda: False)
    settings.SERVE_PORT, settings.SERVE_LAN = 8000, True


@pytest.fixture
def console(classroom, lecturer):
    return lambda: lecturer.get(classroom.get_absolute_url(), HTTP_HOST="localhost:8000").text


def test_wifi_comes_first_and_virtual_networks_not_at_all():
    assert lan.lan_addresses() == [WIFI, "http://10.8.0.2:8000"]


def test_a_console_on_localhost_shows_the_wifi_address(console):
    assert f"QR code of {WIFI}/join/CDF346/" in console()


def test_a_container_gets_no_qr_code_until_an_address_is_typed(console, lecturer, monkeypatch):
    monkeypatch.setattr(lan, "in_container", lambda: True)
    assert "QR code of" not in console()
    assert "runs in a container" in console()
    lecturer.do("address", address="poker.test")
    assert "QR code of http://poker.test:8000/join/" in console()


def test_loopback_only_is_named_with_its_remedy(console, settings):
    settings.SERVE_LAN = False
    assert "dicepoker serve --lan" in console()
    assert "QR code of" not in console()


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 10.8.0.2:81 ", "http://10.8.0.2:81"),
        ("Laptop", "http://laptop:8000"),
        ("https://Poker.test/join/CDF346/", "https://poker.test"),
        ("", WIFI),
    ],
)
def test_a_typed_address_is_tidied(classroom, lecturer, typed, address):
    lecturer.do("address", address=typed)
    classroom.refresh_from_db()
    assert addresses.site_address(classroom) == address


@pytest.mark.parametrize(
    "typed",
    [
        *("localhost:8000", "app.localhost", "127.0.0.2", "0.0.0.0", "[::1]", "172.17.0.1"),
        *("two words", "ftp://poker.test", "poker.test:port", "127.1", '"><b>'),
    ],
)
def test_an_address_that_no_phone_can_use_is_refused(classroom, lecturer, typed):
    assert "Address: " in lecturer.do("address", address=typed).text
    assert not Classroom.objects.get().address


def test_only_another_device_confirms_the_address(classroom, client, lecturer, console):
    by_wifi = {"path": classroom.join_path, "HTTP_HOST": "192.168.1.20:8000"}
    lecturer.get(**by_wifi, REMOTE_ADDR="192.168.1.77")
    client.get(**by_wifi, REMOTE_ADDR="192.168.1.20")
    client.get(classroom.join_path, HTTP_HOST="localhost:8000")
    assert "No other device" in console()
    client.get(**by_wifi, REMOTE_ADDR="192.168.1.77")
    assert "Another device has connected" in console()
    lecturer.do("address", address="10.8.0.2")
    assert "No other device" in console()


def test_the_terminal_gets_the_join_address_and_a_qr_code(capsys):
    _invite()
    printed = capsys.readouterr().out
    assert f"Students join at {WIFI}/join/" in printed
    assert "█" in printed


def test_serve_lan_says_how_students_join(migrated_folder):
    with Server(migrated_folder, "--lan", DATABASE_URL="") as server:
        wait_until(lambda: "Ctrl-C" in server.log)
        assert "Students join at" in server.log or "Type the join address" in server.log
        assert "Join a class" in Visitor(server).get("/join/")
        assert "Phones cannot connect" not in (lecturer := Lecturer(server)).get(lecturer.console)


def test_serve_tells_the_console_that_it_listens_on_loopback_only(server):
    lecturer = Lecturer(server)
    assert "Phones cannot connect" in lecturer.get(lecturer.console)


@pytest.mark.parametrize(
    ("wifi", "other"),
    [
        *(("en0", name) for name in ("bridge100", "utun4", "ipsec0", "ppp0", "feth466", "vnic0")),
        *(("wlp3s0", name) for name in ("tun0", "tap0", "wg0", "tailscale0", "cscotun0", "zt5u4y")),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "WireGuard Tunnel"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "TAP-Windows Adapter V9"),
        ("Qualcomm Atheros Wireless Network Adapter", "PANGP Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "Microsoft Wi-Fi Direct Virtual Adapter #2"),
    ],
)
@pytest.mark.parametrize("campus", ["10.20.30.40", "128.84.1.20"])
def test_the_campus_network_comes_before_a_vpn_or_a_bridge(monkeypatch, wifi, other, campus):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [(other, "192.168.64.1"), (wifi, campus)]
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.lan_addresses()[0] == f"http://{campus}:8000"
