"""The simulated players' browser, against small made-up sites on loopback."""

import subprocess
import sys
from contextlib import aclosing, asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from dicepoker_site.rehearsal.browser import CONNECTION_TROUBLE, Browser
from dicepoker_site.rehearsal.report import RehearsalError


@asynccontextmanager
async def site(status, location=None):
    """Answers every request alike. Gives its address, and the requests so far."""
    requests = []

    async def answer(request):
        requests.append(request)
        headers = {"Location": location.format(host=request.host)} if location else {}
        return web.Response(status=status, headers=headers, text="<h1>Heading</h1>")

    async with RawTestServer(answer) as server:
        yield str(server.make_url("")), requests


async def visit(url):
    async with aclosing(Browser(url)) as browser:
        return await browser.open("/")


async def test_it_follows_no_redirect_to_another_site():
    async with site(200) as (elsewhere, requests), site(302, elsewhere) as (url, _):
        with pytest.raises(RehearsalError, match="The server answered 302"):
            await visit(url)
    assert requests == []


@pytest.mark.parametrize("location", ["/", "https://{host}/"])
async def test_endless_redirects_and_one_to_https_suggest_https(location):
    async with site(301, location) as (url, _):
        with pytest.raises(RehearsalError, match="Does the address need https"):
            await visit(url)


async def test_a_refusal_is_final_but_a_busy_server_is_worth_another_try():
    async with site(429) as (refusing, _), site(503) as (busy, _):
        with pytest.raises(RehearsalError, match=r"The server answered 429\. Heading"):
            await visit(refusing)
        with pytest.raises(CONNECTION_TROUBLE):
            await visit(busy)


async def test_it_ignores_a_proxy_in_the_environment(monkeypatch):
    async with site(200) as (proxy, requests), site(200) as (url, _):
        monkeypatch.setenv("http_proxy", proxy)
        monkeypatch.setenv("no_proxy", "")
        assert "Heading" in await visit(url)
    assert requests == []


def test_the_other_commands_start_without_aiohttp():
    code = "import sys, dicepoker_site.cli; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
