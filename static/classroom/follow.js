// Takes a student's phone to their seat when a round starts or ends, or the lecturer changes it.

// A whole hall hears the news at once, so each phone waits a moment of its own.
const SPREAD_MS = 600;
const LOSSES_BEFORE_ASKING = 3;

const follow = document.getElementById("follow");
const page = follow.dataset;
const news = document.getElementById("class-news");
let leaving = null;
let losses = 0;

// The news is read twice a second, so it can be older than the page. Only newer news counts.
function isOutOfDate() {
  const revisions = new Map(news.dataset.revisions.split(" ").map((pair) => pair.split(":")));
  if (Number(revisions.get(page.student)) > Number(page.revision)) return true;
  const [stage, known] = [Number(news.dataset.stage), Number(page.stage)];
  // Somebody reading their review is interrupted by a new round, but not by the end of one.
  return stage > known && !("reading" in page && !news.dataset.running);
}

news.addEventListener("live:updated", () => {
  if (!isOutOfDate()) return;
  clearTimeout(leaving);
  leaving = setTimeout(() => location.assign(page.home), Math.random() * SPREAD_MS);
});

// The socket is refused if the seat moved, or the class was deleted, while this phone slept.
follow.addEventListener("live:lost", async () => {
  if (++losses % LOSSES_BEFORE_ASKING) return;
  const response = await fetch(page.home).catch(() => null);
  if (!response || response.status >= 500) return;
  if (!(await response.text()).includes(`data-student="${page.student}"`)) location.assign(page.home);
});
