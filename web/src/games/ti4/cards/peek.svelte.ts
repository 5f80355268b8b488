/** The card under the pointer or the focus, which `panels/Peek.svelte` shows. */
import { looking } from "../../../shared/looking";
import type { Play } from "../play.svelte";

class Glance {
  at = $state.raw<{ id: string; beside: DOMRect } | null>(null);
}

export const glance = new Glance();

/** Hover and focus show the card, and a long press, a right click or the I key opens it. */
export const peekable = (play: Play, id: string) =>
  looking({ peek: (beside) => (glance.at = beside && { id, beside }), open: () => play.look(id) });
