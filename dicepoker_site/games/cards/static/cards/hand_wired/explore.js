// The deck fills the card fields, and the address keeps the example.

const RANKS = 13;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS, ArrowDown: RANKS };

const [form, deck] = ["situation", "deck"].map((id) => document.getElementById(id));
const places = [...form.querySelectorAll("[data-cards]")];
const buttons = [...deck.children];
let receiving = places[0];

// As if typed, so that the form asks the network again.
const changed = () => form.dispatchEvent(new Event("input"));

function cardsIn(place) {
  const codes = place.value.replaceAll("10", "T").match(/[2-9tjqka][cdhs]/gi) ?? [];
  return codes.map(([rank, suit]) => rank.toUpperCase() + suit.toLowerCase());
}

function mark() {
  const taken = places.flatMap(cardsIn);
  for (const button of buttons) button.ariaPressed = taken.includes(button.value);
  for (const place of places) place.classList.toggle("receiving", place === receiving);
}

function toggle(card) {
  const holder = places.find((place) => cardsIn(place).includes(card));
  receiving = holder ?? receiving; // so that the next tap replaces a card taken back
  const others = cardsIn(receiving).filter((other) => other !== card);
  receiving.value = (holder ? others : [...others, card]).join(" ");
  changed();
}

function shuffle() {
  const left = buttons.map((button) => button.value);
  const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  for (const place of places) place.value = cardsIn(place).map(draw).join(" ");
  changed();
}

// The deck is one stop for the Tab key, and the arrow keys move within it.
function makeTabStop(stop) {
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

deck.addEventListener("focusin", (event) => makeTabStop(event.target));
deck.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.target) + ARROWS[event.key]]?.focus();
});
for (const button of buttons) button.addEventListener("click", () => toggle(button.value));
for (const place of places) {
  place.addEventListener("focus", () => {
    receiving = place;
    mark();
  });
}
document.getElementById("shuffle").addEventListener("click", shuffle);
form.addEventListener("input", mark);
// Not hx-replace-url: a dragged slider would exceed what browsers allow of replaceState.
for (const settled of ["change", "click"]) {
  form.addEventListener(settled, () => history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`));
}

makeTabStop(buttons[0]);
mark();
