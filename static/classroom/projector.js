// Chooses the projector's screen: by key, by click, or on a cue from the console.

const wall = document.getElementById("wall");
const cue = document.getElementById("cue");
const screens = [...wall.querySelectorAll(".screen")];
const buttons = [...wall.querySelectorAll("nav button")];
let current = 1;
let followed = -1;

function show(number) {
  current = Math.min(Math.max(number, 1), screens.length);
  screens.forEach((screen, index) => (screen.hidden = index + 1 !== current));
  buttons.forEach((button, index) => button.setAttribute("aria-current", index + 1 === current));
}

function follow() {
  if (Number(cue.dataset.number) <= followed) return;
  followed = Number(cue.dataset.number);
  show(Number(cue.dataset.screen));
  wall.classList.toggle("with-equilibrium", Boolean(cue.dataset.equilibrium));
}

// A presenter's remote sends the page keys.
const KEYS = {
  arrowright: () => show(current + 1),
  pagedown: () => show(current + 1),
  arrowleft: () => show(current - 1),
  pageup: () => show(current - 1),
  e: () => wall.classList.toggle("with-equilibrium"),
  f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

for (const button of buttons) {
  KEYS[button.value] = () => show(Number(button.value));
  button.addEventListener("click", KEYS[button.value]);
}

document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey) KEYS[event.key.toLowerCase()]?.();
});
cue.addEventListener("live:updated", follow);
follow();
