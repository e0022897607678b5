"""What each picture shows, and the play that leads up to it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser, FloatRect, Page, expect

from tests.browser.pages import press, prompt_number, wait_for_socket
from tests.servers import Server

# The browser maps this name to the server on loopback, so no page shows a random port.
HOST = "poker.example.edu"
SITE = f"http://{HOST}"
EXAMPLES = Path(__file__).parents[2] / "examples"
WIDTH, MARGIN = 1000, 12
PATIENCE_MS = 120_000
# Enough for a chart with a shape. The deals are random, so the right moment may come much later.
FEWEST_HANDS, MOST_DECISIONS = 50, 600


class Scenes:
    """Each public method returns a screenshot. Pictures of one match or class share its page."""

    def __init__(self, server: Server, browser: Browser) -> None:
        self.server, self.browser = server, browser

    def table(self) -> bytes:
        return _crop(self._match, "h1", "#table")

    def review(self) -> bytes:
        page = self._match.context.new_page()
        page.goto(f"{self._match.url}review/")
        return _crop(page, "section:has(#accuracy)", "section:has(#luck)")

    def projector(self) -> bytes:
        page = self._lesson.context.new_page()
        page.set_viewport_size({"width": WIDTH, "height": WIDTH * 9 // 16})
        page.goto(f"{self._lesson.url}projector/")
        wait_for_socket(page)
        return page.screenshot(animations="disabled")

    def console(self) -> bytes:
        return _crop(
            self._lesson, "h1", "#lesson", "section:has(#figures)", "section:has(#invitation)"
        )

    def lab(self) -> bytes:
        page = self._open(f"{SITE}/lab/")
        # The equilibrium, with too many bluffs painted in.
        page.check("[name=brush][value='0.25']", force=True)
        page.get_by_role("button", name="Paint every 1").first.click()
        page.wait_for_selector("[data-leak]")
        return _crop(page, ".workbench")

    def range_grid(self) -> bytes:
        page = self._open(f"{SITE}/lab/limit-holdem/", width=1200)
        return _crop(page, "#decision h2", "#decision table")

    def tournament(self) -> bytes:
        out = self.server.folder / "results"
        options = ["--hands", "20000", "--seed", "1", "--out", out]
        self.server.run("tournament", EXAMPLES, "modeler", *options, check=True)
        page = self._open((out / "report.html").as_uri(), width=920)
        return _crop(page, "section:has(.standings)", "section:has(#head-to-head)")

    @cached_property
    def _match(self) -> Page:
        """A match against the modeler, with the clock stopped on a showdown."""
        page = self._open(SITE)
        page.clock.install()
        page.check("[name=kind][value=practice]")
        page.click("[name=bot][value=modeler]")
        page.wait_for_url("**/matches/*/")
        wait_for_socket(page)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
        for _ in range(MOST_DECISIONS):
            _decide(page)
            if _is_worth_showing(page):
                return page
        raise RuntimeError(f"No showdown with a remark came in {MOST_DECISIONS} decisions.")

    @cached_property
    def _lesson(self) -> Page:
        """The console of a class of simulated students, halfway through a lesson's first round."""
        page = self._open(f"{SITE}/account/sign-up/")
        page.fill("[name=username]", "teacher")
        for field in "password1", "password2":
            page.fill(f"[name={field}]", "dice-are-cast")
        press(page, "Sign up")
        page.goto(f"{SITE}/classes/")
        page.fill("[name=title]", "Game theory")
        with page.expect_navigation():
            page.press("[name=title]", "Enter")
        wait_for_socket(page)
        page.get_by_role("button", name="Add simulated students").click()
        expect(page.locator("#joined")).to_contain_text("simulated", timeout=PATIENCE_MS)
        page.click("[name=lesson][value=reading]")
        page.click("#next")
        page.wait_for_function("() => document.querySelector('#figures progress')?.position > 0.6")
        return page

    def _open(self, address: str, width: int = WIDTH) -> Page:
        context = self.browser.new_context(
            viewport={"width": width, "height": 800}, reduced_motion="reduce"
        )
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(address)
        return page


PICTURES: dict[str, Callable[[Scenes], bytes]] = {
    "table.png": Scenes.table,
    "review.png": Scenes.review,
    "console.png": Scenes.console,
    "projector.png": Scenes.projector,
    "lab.png": Scenes.lab,
    "range.png": Scenes.range_grid,
    "tournament.png": Scenes.tournament,
}


def _decide(page: Page) -> None:
    """Bet a 3 or better, which is too often, so that the modeler has a habit to find."""
    page.clock.run_for(2500)  # The last hand leaves the table, and its buttons wake up.
    prompt = prompt_number(page)
    die = int(page.locator(".deal .die").first.get_attribute("data-face") or 0)
    weakest = 3 if page.get_attribute("#play", "value") == "bet" else 5
    page.dispatch_event("#play" if die >= weakest else "#fold", "click")
    # The bot's remark comes with the next hint.
    page.wait_for_selector(f"#hint [data-prompt='{prompt + 1}']", state="attached")
    page.clock.run_for(400)  # The bot's die turns over.


def _is_worth_showing(page: Page) -> bool:
    """A showdown that we won, while the bot names a habit."""
    return (
        int(page.inner_text("#hands")) >= FEWEST_HANDS
        and page.locator(".beat[data-kind=showdown]", has_text="You win").count() == 1
        and page.locator("#speech [name=topic]").count() > 0
        # If the bot folded the next hand at once, that hand would head the recent ones.
        and page.locator(".stage > template").count() == 1
    )


def _crop(page: Page, *selectors: str) -> bytes:
    """The smallest part of the page that holds these elements, with a margin."""
    page.evaluate("scrollTo(0, 0)")
    boxes = [box for each in selectors if (box := page.locator(each).first.bounding_box())]
    if len(boxes) < len(selectors):
        raise RuntimeError(f"One of {selectors} is hidden on {page.url}.")
    left = min(box["x"] for box in boxes) - MARGIN
    top = min(box["y"] for box in boxes) - MARGIN
    right = max(box["x"] + box["width"] for box in boxes) + MARGIN
    bottom = max(box["y"] + box["height"] for box in boxes) + MARGIN
    clip = FloatRect(x=left, y=top, width=right - left, height=bottom - top)
    return page.screenshot(clip=clip, full_page=True, animations="disabled")
