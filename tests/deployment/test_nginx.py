"""The shipped nginx configuration, with TLS, in front of a real server."""

import re
import ssl
import subprocess
import urllib.request
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from dicepoker_site.cli.startup import allow_many_sockets
from dicepoker_site.web.sockets import MAX_SOCKETS_PER_PLAYER
from tests.deployment.conftest import program
from tests.servers import Server, free_port, is_listening, scratch_database, wait_until
from tests.visitors import PATIENCE, Visitor, ask, fold, prompt_in

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "deploy" / "nginx.conf"
MANUAL = ROOT / "docs/how-to/run-a-server.md"
# As systemd starts a service.
WITH_1024_FILES = ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh"]
SOCKETS = 1200


def limits():
    """What the manual puts in place of Debian's `events` block."""
    return re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]


def write_configuration(folder, port, upstream_port):
    site = (
        SHIPPED.read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("8001", str(upstream_port))
        .replace("8002", str(upstream_port))
        .replace("listen 80;", f"listen unix:{folder}/plain;")
        .replace("/etc/dicepoker", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    # One worker, since nginx may give one nearly every connection. Under root, it would become
    # `nobody`, who cannot enter the folder. Under anybody else, `user` is ignored.
    (folder / "nginx.conf").write_text(
        f"daemon off; worker_processes 1; user root; pid {folder}/pid; {limits()}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    command = [*WITH_1024_FILES, program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    request = "req -x509 -newkey ed25519 -nodes -keyout key.pem -out certificate.pem -subj /CN=test"
    name = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([program("openssl"), *request.split(), *name], cwd=folder, check=True)
    trust = ssl.create_default_context(cafile=folder / "certificate.pem")
    # The client reads in one thread as it writes in another, and TLS 1.3's tickets may race it.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2
    url = f"https://127.0.0.1:{port}"
    with (
        scratch_database() as database,
        Server(folder, DICEPOKER_PUBLIC_URL=url, **database) as server,
    ):
        write_configuration(folder, port, server.port)
        with subprocess.Popen(command) as nginx:
            try:
                wait_until(lambda: is_listening(port))
                yield SimpleNamespace(url=url, trust=trust, server=server)
            finally:
                nginx.terminate()


def test_forms_and_sockets_work_through_tls(site):
    visitor = Visitor(site, urllib.request.HTTPSHandler(context=site.trust))
    with visitor.socket(visitor.start(), ssl=site.trust) as socket:
        socket.recv(PATIENCE)
        assert prompt_in(ask(socket, fold(1))) == 2
    assert {cookie.name for cookie in visitor.cookies if cookie.secure} == {
        "csrftoken",
        "sessionid",
    }


def test_it_holds_the_sockets_of_a_full_hall(site):
    allow_many_sockets()
    with ExitStack() as stack:
        sockets = []
        while len(sockets) < SOCKETS:
            visitor = Visitor(site, urllib.request.HTTPSHandler(context=site.trust))
            match = visitor.start()
            for _ in range(MAX_SOCKETS_PER_PLAYER):
                socket = visitor.socket(match, ssl=site.trust, ping_interval=None)
                sockets.append(stack.enter_context(socket))
                socket.recv(PATIENCE)
        assert all(pong.wait(PATIENCE) for pong in [socket.ping() for socket in sockets])
        assert prompt_in(ask(sockets[0])) == prompt_in(ask(sockets[-1])) == 1


def test_djangos_deployment_check_is_clean(site):
    result = site.server.run("manage", "check", "--deploy", "--fail-level", "WARNING")
    assert "no issues (0 silenced)" in result.stdout, result.stderr


def test_a_monitor_reaches_the_health_check_without_tls(site):
    assert '"database": "ok"' in Visitor(site.server).get("/health/")
