import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

const HOVER_MS = 380;
const LONG_PRESS_MS = 480;

interface Ways {
  /** A glance beside the card, by hover or keyboard focus; null when it ends. */
  peek?(beside: DOMRect | null): void;
  /** The card in full, by a long press, a right click or the I key. */
  open(): void;
}

export const asksToOpen = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key.toLowerCase() === "i" && !ctrlKey && !metaKey;

/** The second click of a mouse's double click. Two quick taps are too easily made by mistake. */
export const isDoubleClick = (event: MouseEvent): boolean =>
  event.detail === 2 && (event as PointerEvent).pointerType === "mouse";

/** The ways of looking at a card that leave a plain click free to pick it. */
export function looking({ peek, open }: Ways): Attachment<HTMLElement | SVGElement> {
  return (element) => {
    // Both kinds of element have all that is used here, but their listeners are typed apart.
    const node = element as HTMLElement;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let peeking = false;
    let pressedLong = false;

    function after(delay: number, action: () => void): void {
      clearTimeout(timer);
      timer = setTimeout(action, delay);
    }
    function glance(): void {
      peeking = true;
      peek?.(node.getBoundingClientRect());
    }
    function stop(): void {
      clearTimeout(timer);
      if (peeking) peek?.(null);
      peeking = false;
    }
    function openInstead(event: Event): void {
      event.preventDefault();
      stop();
      open();
    }

    const listeners = [
      on(node, "pointerenter", ({ pointerType }) => pointerType === "mouse" && after(HOVER_MS, glance)),
      on(node, "focus", () => node.matches(":focus-visible") && after(HOVER_MS, glance)),
      on(node, "pointerdown", ({ pointerType }) => {
        stop();
        pressedLong = false;
        if (pointerType === "mouse") return;
        after(LONG_PRESS_MS, () => {
          pressedLong = true;
          open();
        });
      }),
      // The finger that opened the card must not go on to tap whatever is under it.
      on(node, "touchend", (event) => pressedLong && event.cancelable && event.preventDefault()),
      on(node, "contextmenu", openInstead),
      on(node, "keydown", (event) => asksToOpen(event) && openInstead(event)),
      ...["pointerup", "pointercancel", "pointerleave", "blur"].map((type) => on(node, type, stop)),
    ];
    return () => {
      listeners.forEach((off) => off());
      clearTimeout(timer);
      // Deferred, as state may not change while the page is being updated.
      queueMicrotask(stop);
    };
  };
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Arrow keys walk along a group's buttons, so that Tab need not stop at every card. */
export const arrowKeys: Attachment<HTMLElement> = (group) =>
  on(group, "keydown", (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    const buttons = [...group.querySelectorAll<HTMLElement>("button:enabled")];
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
    event.preventDefault();
  });
