/** The guide over a table. This much comes with the table, and the rest when it is opened. */
import { gamePagePath, isPlainClick } from "../router.svelte";

class Opening {
  /** The game of the table on screen, if there is one. */
  game = $state<string | null>(null);
  /** The open place, as the parts of its address. */
  at = $state.raw<readonly string[] | null>(null);

  /** The attributes of a link that opens the guide over the table, or else in a new tab. */
  link(game: string, ...rest: string[]) {
    const onclick = (event: MouseEvent) => {
      if (this.game !== game || !isPlainClick(event)) return;
      event.preventDefault();
      this.at = rest;
    };
    return { href: gamePagePath(game, "guide", ...rest), target: "_blank", onclick };
  }
}

export const guide = new Opening();
