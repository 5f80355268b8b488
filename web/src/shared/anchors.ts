/** A place on the screen that pieces can fly from or to. `x` and `y` are its middle. */
export interface Anchor {
  x: number;
  y: number;
  width: number;
  height: number;
  element: Element;
}

/** The first of these `data-anchor`s that is there, and not scrolled out of its `data-scroller`. */
export function firstInSight(anchors: readonly string[]): Anchor | undefined {
  for (const anchor of anchors) {
    const element = document.querySelector(`[data-anchor="${anchor}"]`);
    if (!element) continue;
    const box = element.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const frame = element.closest("[data-scroller]")?.getBoundingClientRect() ?? box;
    if (x < frame.left || x > frame.right || y < frame.top || y > frame.bottom) continue;
    return { x, y, width: box.width, height: box.height, element };
  }
  return undefined;
}
