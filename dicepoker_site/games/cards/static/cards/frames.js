// Shows the frames that the server put in a card table (frames.py).

// How long each kind of frame stays, in milliseconds.
export const PAUSES = { brief: 300, quiet: 500, action: 750, deal: 800, result: 1400, award: 3000 };

export const framesOf = (felt) => [...felt.querySelectorAll("template")];
export const messageOf = (frame) => frame.content.querySelector(".message")?.textContent ?? "";

const cardsIn = (part) => [...part.querySelectorAll(".playing-card[role]")];
const nameOf = (card) => card.getAttribute("aria-label").split(",")[0];

/** A frame holds only what changed, so reaching one takes all those before it. */
export function showFrame(felt, index) {
  const parts = new Map();
  for (const frame of framesOf(felt).slice(0, index + 1)) {
    for (const part of frame.content.children) parts.set(part.dataset.part, part);
  }
  for (const [name, part] of parts) {
    const old = felt.querySelector(`[data-part="${name}"]`);
    if (old.source !== part) old.replaceWith(copyFor(index ? old : part, part));
  }
}

/** The copy's new cards are marked, so that only they are animated. */
function copyFor(old, part) {
  const copy = Object.assign(part.cloneNode(true), { source: part });
  const lying = cardsIn(old).map(nameOf);
  for (const card of cardsIn(copy)) {
    const place = lying.indexOf(nameOf(card));
    if (place < 0) card.classList.add("fresh");
    else lying.splice(place, 1);
  }
  return copy;
}
