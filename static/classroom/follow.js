// Takes a student's phone to their seat when a round starts or ends, or the lecturer changes it.

import "./replies.js";

// A whole hall hears the news at once, so each phone waits a moment of its own.
const SPREAD_MS = 600;

const page = document.getElementById("follow").dataset;
const news = document.getElementById("class-news");
let leaving = null;

// The news is read twice a second, so it can be older than the page. Only newer news counts.
function isOutOfDate() {
  if ("gone" in news.dataset) return true;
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
