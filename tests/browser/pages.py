"""What browser tests do again and again."""

import json
import re
import time
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from dicepoker_site.web.sockets import MAX_MESSAGES, MESSAGE_WINDOW_SECONDS
from tests.visitors import PATIENCE, ask, open_socket, prompt_in

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# The table times its guard against double clicks by performance.now().
SKIP_A_SECOND = "{ const now = performance.now() + 1000; performance.now = () => now; }"
# A dice table shows a finished hand before the next deal. Most tests need not wait for that.
_SKIP_BEAT = f"""if (document.querySelector(".beat")) {{
    {SKIP_A_SECOND}
    document.getElementById("skip").click();
}}"""
_SKIP_BEAT_WHEN_ANSWERED = f"""(answered) => {{
    if (Number(document.getElementById("table").dataset.version) === answered) return false;
    {_SKIP_BEAT}
    return true;
}}"""
# In one step, since an update that came between the skip and the click would restart the guard.
_PRESS_WHEN_SHOWN = f"""(selector) => {{
    {_SKIP_BEAT}
    const button = document.querySelector(selector);
    {SKIP_A_SECOND}
    button?.click();
    return Boolean(button);
}}"""
# Sifted in the page, since carrying the whole result out takes as long as finding it.
_SERIOUS_FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter((violation) => ["serious", "critical"].includes(violation.impact))
    .map((violation) => [violation.id, violation.nodes.slice(0, 3).map((node) => node.html)])"""


def wait_for_socket(page):
    expect(page.locator("[ws-connect]:not([data-connected])")).to_have_count(0)


def start_match(page, server, bot, kind="practice"):
    page.goto(server.hall_url)
    page.check(f"[name=kind][value={kind}]")
    page.click(f"[name=bot][value={bot}]")
    page.wait_for_url("**/matches/*/")
    wait_for_socket(page)


def skip_guard(page):
    page.evaluate(SKIP_A_SECOND)


def prompt_number(page):
    return int(page.locator("#table").get_attribute("data-version"))


def decide(page, button="#play"):
    """Press one of the table's buttons, wait for the answer, and skip a dice hand's beat."""
    answered = prompt_number(page)
    page.wait_for_function(_PRESS_WHEN_SHOWN, arg=button)
    page.wait_for_function(_SKIP_BEAT_WHEN_ANSWERED, arg=answered)


def play_to_the_end(page, choose=lambda page: "#play"):
    while not page.locator("#finish").count():
        decide(page, choose(page))


def play_unseen(page, server, decisions, plays=lambda die: True):
    """Make many dice decisions over a bare socket, which spares the browser drawing each one."""
    table = page.url
    page.goto("about:blank")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    with open_socket(server.url, urlsplit(table).path, cookies) as socket:
        html = socket.recv(PATIENCE)
        for _ in range(decisions):
            if not (play := re.search(r'name="action" value="(bet|call)"', html)):
                break  # The match is over.
            die = int(re.findall(r'die large" data-face="(\d)', html)[0])
            move = {"prompt": str(prompt_in(html)), "action": play[1] if plays(die) else "fold"}
            html = ask(socket, json.dumps(move))
            time.sleep(MESSAGE_WINDOW_SECONDS / MAX_MESSAGES)
    page.goto(table)
    wait_for_socket(page)


def resign(page):
    page.get_by_text("Resign", exact=True).click()
    page.get_by_role("button", name="Fold and resign").click()


def sign_up(page, server, username, password="dice-are-cast"):
    page.goto(f"{server.hall_url}/account/sign-up/")
    page.fill("[name=username]", username)
    page.fill("[name=password1]", password)
    page.fill("[name=password2]", password)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text("Your account is ready.")).to_be_visible()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def without_sockets(page):
    """The server refuses a socket at any other address, as a strict proxy would refuse them all."""
    page.context.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url + 'no/'); } }"
    )
    return page


def join(phone, link, name, student_id=None):
    phone.goto(link)
    phone.fill("[name=name]", name)
    if student_id:
        phone.fill("[name=student_id]", student_id)
    press(phone, "Join")
    return phone


def assert_accessible(page):
    """No serious axe-core finding, and nothing that makes the page scroll sideways."""
    page.evaluate(Axe().axe_script)
    findings = page.evaluate(_SERIOUS_FINDINGS)
    assert not findings, (page.url, findings)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def crowded_text(page):
    """What is wrong with the layout of a page's text: nothing, if the list is empty."""
    faults = page.evaluate(Path(__file__).with_name("crowded_text.js").read_text(encoding="utf-8"))
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("the page scrolls sideways")
    return faults
