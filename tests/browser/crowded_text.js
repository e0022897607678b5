// The words on a page that are split over lines, stick out of their box, or touch the next cell's.
() => {
  const LEAST_GAP = 3;
  // A longer word, such as a nickname, may have to break.
  const LONGEST_WHOLE_WORD = 12;
  const faults = new Set();
  const range = document.createRange();
  const style = getComputedStyle;

  function sticksOut(rect, element) {
    for (let box = element; box; box = box.parentElement) {
      if (["auto", "scroll"].includes(style(box).overflowX) || style(box).textOverflow === "ellipsis") return false;
      if (["inline", "contents"].includes(style(box).display)) continue;
      const { left, right } = box.getBoundingClientRect();
      if (rect.left < left - 1 || rect.right > right + 1) return true;
      if (["absolute", "fixed"].includes(style(box).position)) return false;
    }
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!element.checkVisibility() || element.closest(".visually-hidden, .skip-link, svg")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[+−]?\w+([.,]\d+)*%?/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const rects = [...range.getClientRects()];
      const isSplit = rects.some((rect) => rect.top !== rects[0].top);
      if (isSplit && word.length <= LONGEST_WHOLE_WORD) faults.add(`split: ${word}`);
      if (rects.some((rect) => sticksOut(rect, element))) faults.add(`sticks out: ${word}`);
    }
  }

  function inkOf(cell) {
    range.selectNodeContents(cell.querySelector("button") ?? cell);
    return range.getBoundingClientRect();
  }

  for (const cell of document.querySelectorAll("tbody :is(th, td) + td, thead th + th")) {
    const before = cell.previousElementSibling;
    if (!cell.checkVisibility() || !before.checkVisibility() || !cell.innerText || !before.innerText) continue;
    const [left, right] = [inkOf(before), inkOf(cell)];
    const areOnOneLine = right.top < left.bottom;
    if (areOnOneLine && right.left - left.right < LEAST_GAP) faults.add(`touch: ${before.innerText} ${cell.innerText}`);
  }
  return [...faults];
}
