"""What browser tests do at a card table."""

from tests.browser.pages import SKIP_A_SECOND, decide, skip_guard, wait_for_socket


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
  if ("pacing" in document.getElementById("table").dataset) document.getElementById("skip").click();
  else return document.getElementById("play") ? "decision" : "ending";
}"""


def skip_ahead(page):
    """Skips the pacing. Returns what it stopped at: "decision" or "ending"."""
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
  const isShowdown = () => table.querySelector(".pot > span").textContent === "Showdown";
  for (; !isShowdown(); bottoms.push(bottom())) {{
    {SKIP_A_SECOND}
    table.querySelector("#play, #next").click();
    await new Promise((done) => table.addEventListener("cards:paced", done, {{ once: true }}));
    do {SKIP_A_SECOND} while (!({_SKIP})());
  }}
  return bottoms;
}}"""


def call_to_showdown(page):
    """Checks or calls to the next showdown. Returns where the buttons ended at each stop."""
    return page.evaluate(_CALL_TO_SHOWDOWN)


def next_hand(page):
    page.focus("#next")
    decide(page, "#next")
    skip_ahead(page)


# Seats, board or message whose parts cover each other or leave the felt, and text off its plate.
COLLISIONS = """() => {
  const felt = document.getElementById("felt");
  const edge = felt.getBoundingClientRect();
  const parts = ".playing-card, .plate, .plate > :not(.dealer, .face), .pot > *, .message p, .made";
  const boxes = [...felt.querySelectorAll(parts)].map(
    (part) => Object.assign(part.getBoundingClientRect(), part.closest("[data-part]").dataset,
      { frame: (part.parentElement.closest(".plate") ?? felt).getBoundingClientRect() }));
  const reaches = (a, b) => a.left < b.right - 1 && a.top < b.bottom - 1;
  const covers = (a) => boxes.some((b) => a.part !== b.part && reaches(a, b) && reaches(b, a));
  const isOut = (a) => a.left < a.frame.left || a.right > a.frame.right || a.bottom > edge.bottom;
  return boxes.filter((a) => isOut(a) || covers(a)).map((a) => a.part);
}"""
