// Chooses the projector's screen: by key, by click, or on a cue from the console.

import "./poll.js";

const PATIENCE_MS = 4000;

const wall = document.getElementById("wall");
const cue = document.getElementById("cue");
const screens = [...wall.querySelectorAll(".screen")];
const buttons = [...wall.querySelectorAll("nav button")];
let current = 1;
let followed = -1;
let reports = Promise.resolve();
let unreported = 0;

function show(number) {
  current = Math.min(Math.max(number, 1), screens.length);
  screens.forEach((screen, index) => (screen.hidden = index + 1 !== current));
  buttons.forEach((button, index) => button.setAttribute("aria-current", index + 1 === current));
}

function follow() {
  // Until every key is reported, a cue may be only the echo of an earlier one.
  if (unreported || Number(cue.dataset.number) <= followed) return;
  followed = Number(cue.dataset.number);
  show(Number(cue.dataset.screen));
  wall.classList.toggle("with-equilibrium", Boolean(cue.dataset.equilibrium));
}

// The lecturer's projector tells the class, in the order of its keys. Any other moves only itself.
function report() {
  if (!wall.dataset.steer) return;
  const body = new URLSearchParams({
    csrfmiddlewaretoken: wall.dataset.token,
    screen: current,
    shows_equilibrium: wall.classList.contains("with-equilibrium"),
  });
  unreported++;
  reports = reports.then(async () => {
    try {
      const response = await fetch(wall.dataset.steer, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (response.ok) followed = Number(await response.text());
    } catch {
      // The lecture goes on: this screen has changed, and the next key tells the console.
    }
    unreported--;
    follow();
  });
}

function turnTo(number) {
  show(number);
  report();
}

function toggleEquilibrium() {
  wall.classList.toggle("with-equilibrium");
  report();
}

// A presenter's remote sends the page keys.
const KEYS = {
  arrowright: () => turnTo(current + 1),
  pagedown: () => turnTo(current + 1),
  arrowleft: () => turnTo(current - 1),
  pageup: () => turnTo(current - 1),
  e: toggleEquilibrium,
  f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

for (const button of buttons) {
  KEYS[button.value] = () => turnTo(Number(button.value));
  button.addEventListener("click", KEYS[button.value]);
}

document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey) KEYS[event.key.toLowerCase()]?.();
});
cue.addEventListener("live:updated", follow);
follow();
