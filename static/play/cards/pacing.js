// The server answers a move with all that followed it. This shows it one step at a time.
//
// The page itself always holds the latest state, so a reload goes straight there.

import { setText } from "../../base/live.js";
import { restartGuard, spoken } from "../table.js";
import { PAUSES, framesOf, messageOf, showFrame } from "./film.js";

const table = document.getElementById("table");
const byId = (id) => document.getElementById(id);

let version = table.dataset.version;
let shownTally = table.querySelector(".tally");
let screening = null;
let hasFocus = false;

class Screening {
  constructor(felt) {
    this.felt = felt;
    this.frames = framesOf(felt);
    this.index = -1;
    // The new tally would give the result away.
    this.tally = table.querySelector(".tally");
    this.tally.replaceWith(shownTally);
    this.goTo(0);
  }

  goTo(index) {
    this.stop();
    const news = this.frames.slice(this.index + 1, index + 1).map(messageOf);
    const { beat } = this.frames[index].dataset;
    const isLast = index === this.frames.length - 1;
    this.index = index;
    showFrame(this.felt, index);
    if (isLast || beat === "showdown" || beat === "result") this.showTally();
    setText("announcer", [...news, isLast ? this.situation() : ""].join(" "));
    setText("skip-label", beat === "showdown" ? "Next hand" : "Skip");
    byId("skip").classList.toggle("primary", beat === "showdown");
    setWaiting(!isLast);
    if (isLast || beat === "showdown") restartGuard();
    else this.timer = setTimeout(() => this.goTo(index + 1), PAUSES[beat]);
  }

  /** Goes to the next decision, but never past the person's own showdown. */
  skip() {
    const isStop = (index) => index === this.frames.length - 1 || this.frames[index].dataset.beat === "showdown";
    // From a showdown the button says "Next hand", and the next hand then plays out as usual.
    let index = this.index + 1;
    while (!isStop(this.index) && !isStop(index)) index += 1;
    this.goTo(index);
  }

  stop() {
    clearTimeout(this.timer);
  }

  showTally() {
    if (shownTally !== this.tally) shownTally.replaceWith(this.tally);
    shownTally = this.tally;
  }

  situation() {
    const [held, pot] = [".own .held", ".pot .chips"].map((part) => this.felt.querySelector(part));
    return `You hold ${[...held.children].map(spoken).join("; ")}. ${pot.textContent}.`;
  }
}

/** Swaps the choices for the skip button, or back. The keyboard's focus goes along. */
function setWaiting(isWaiting) {
  byId("choices").disabled = byId("choices").hidden = isWaiting;
  byId("waiting").hidden = byId("skip").disabled = !isWaiting;
  const next = isWaiting ? byId("skip") : (byId("play") ?? byId("finish"));
  if (hasFocus) next?.focus({ preventScroll: true });
  table.toggleAttribute("data-pacing", isWaiting);
  table.dispatchEvent(new CustomEvent("cards:paced"));
}

// Remembered, because the focused button may be gone or disabled by the time the reply is shown.
document.addEventListener("focusin", ({ target }) => (hasFocus = Boolean(target.closest(".table-main"))));

table.addEventListener("click", (event) => {
  if (event.target.closest("#skip") && !event.defaultPrevented) screening?.skip();
});

document.addEventListener("live:updated", ({ target }) => {
  if (target !== table) return;
  screening?.stop();
  const isNews = table.dataset.version !== version;
  version = table.dataset.version;
  screening = isNews && byId("felt") ? new Screening(byId("felt")) : null;
  if (screening) return;
  shownTally = table.querySelector(".tally");
  setWaiting(false);
});
