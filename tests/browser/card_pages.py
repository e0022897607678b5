"""What browser tests do at a card table."""

from tests.browser.pages import SKIP_A_SECOND, skip_guard, wait_for_socket


def sit_down(page, server, game, seats=2, bot="caller", **options):
    """Straight to a practice table, without drawing the lobby."""
    page.request.get(server.url)
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    form = {"game": game, "seats": seats, "bot": bot, "csrfmiddlewaretoken": token, **options}
    started = page.request.post(f"{server.url}/play/", form=form, max_redirects=0)
    page.goto(server.url + started.headers["location"])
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


# All in the page, which costs a fraction of driving each click from outside.
_CALL_TO_SHOWDOWN = f"""async () => {{
  const table = document.getElementById("table");
  const buttons = "#choices:not([hidden]) .actions, #waiting:not([hidden])";
  const bottom = () => table.querySelector(buttons).getBoundingClientRect().bottom;
  const bottoms = [bottom()];
  for (let stop; stop !== "showdown"; bottoms.push(bottom())) {{
    {SKIP_A_SECOND}
    document.getElementById("play").click();
    await new Promise((done) => table.addEventListener("cards:paced", done, {{ once: true }}));
    do {SKIP_A_SECOND} while (!(stop = ({_SKIP})()));
  }}
  return bottoms;
}}"""


def call_to_showdown(page):
    """Checks or calls to the next showdown. Returns where the buttons ended at each stop."""
    return page.evaluate(_CALL_TO_SHOWDOWN)


def next_hand(page):
    skip_guard(page)
    page.click("#skip")
    skip_ahead(page)
