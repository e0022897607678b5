"""What browser tests do at a card table."""

from tests.browser.pages import decide, skip_guard, wait_for_socket


def sit_down(page, server, game, seats=2, bot="caller", uneven=False):
    page.goto(f"{server.hall_url}/cards/{game}/")
    page.check(f"[name=seats][value='{seats}']")
    page.set_checked("[name=stacks]", uneven)
    page.get_by_role("button", name=f"Practice against {bot}", exact=True).click()
    page.wait_for_url("**/matches/*/")
    wait_for_socket(page)


# In one step, or the pacing could end between the look and the click.
_SKIP = """() => {
  if (document.getElementById("skip-label").textContent === "Next hand") return "showdown";
  if (!("pacing" in document.getElementById("table").dataset)) return "decision";
  document.getElementById("skip").click();
}"""


def skip_ahead(page):
    """Skips the pacing. Returns what it stopped at: "decision" or "showdown"."""
    while True:
        skip_guard(page)
        if stop := page.evaluate(_SKIP):
            return stop


def call_to_showdown(page, button="#play"):
    decide(page, button)
    while skip_ahead(page) != "showdown":
        decide(page)


def next_hand(page):
    skip_guard(page)
    page.click("#skip")
    skip_ahead(page)
