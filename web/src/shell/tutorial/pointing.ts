/** Finds on the page what a step points at. */
import type { Press, Step } from "./script";

export type Target = HTMLElement | SVGElement;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** An open dialog makes the rest of the page inert. */
function find(selector: string | undefined): Target | undefined {
  if (!selector) return undefined;
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll<Target>(selector)].find((it) => it.getBoundingClientRect().width > 0);
}

function unpressed(press: Press): Target | undefined {
  if (typeof press !== "string") return document.querySelector(press.until) ? undefined : find(press.at);
  const control = find(press);
  return control?.ariaPressed === "true" ? undefined : control;
}

/** It follows the page and keeps no count, so a piece that is put back is pointed at again. */
export function targetOf({ look, press }: Step): Target | undefined {
  return press ? press.map(unpressed).find(Boolean) : find(look);
}

export function bringIntoSight(step: Step): void {
  const target = targetOf(step);
  if (target && partInSight(target)) return;
  const button = find(step.open);
  if (button instanceof HTMLElement && button.ariaPressed !== "true") button.click();
}

/** The part that no scroller or map frame cuts off, or null if there is none. */
export function partInSight(target: Target): Box | null {
  let { left, top, right, bottom } = target.getBoundingClientRect();
  for (let frame = target.parentElement; frame && frame !== document.body; frame = frame.parentElement) {
    if (getComputedStyle(frame).overflow === "visible") continue;
    const edge = frame.getBoundingClientRect();
    [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
    [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
  }
  return right > left && bottom > top ? { left, top, width: right - left, height: bottom - top } : null;
}
