// Well below the size of a cell.
const STEP_PX = 5;
const FINGER_WOBBLE_PX = 8;

/** Calls `onMove(elements, stroke)` with all that a drag from within `area` has just passed over. */
export function followStrokes(area, onMove) {
  let stroke = null;
  area.addEventListener("pointerdown", (event) => {
    stroke = { last: event, isUnderWay: event.pointerType !== "touch" };
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerId !== stroke?.last.pointerId || event.buttons !== 1) return;
    // A finger paints only once it has moved sideways: up and down, it is scrolling the page.
    stroke.isUnderWay ||= isSideways(stroke.last, event);
    if (!stroke.isUnderWay) return;
    onMove(elementsBetween(stroke.last, event), stroke);
    stroke.last = event;
  });
  for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => (stroke = null));
}

function isSideways(from, to) {
  return Math.abs(to.x - from.x) > Math.max(Math.abs(to.y - from.y), FINGER_WOBBLE_PX);
}

/** A fast pointer reports points that lie far apart, so this walks the line between them. */
function elementsBetween(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PX) || 1;
  return Array.from({ length: steps + 1 }, (_, step) =>
    document.elementFromPoint(from.x + (across * step) / steps, from.y + (down * step) / steps),
  );
}
