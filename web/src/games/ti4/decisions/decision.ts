import type { Component } from "svelte";
import type { Prompt } from "../../../shell/game";
import type { Play } from "../play.svelte";

/** A decision is mounted anew for each prompt. It sets `play.bar`, and may render nothing else. */
export interface DecisionProps {
  play: Play;
  prompt: Prompt;
}

/**
 * By kind of prompt. A bare component goes in the tray by the bar, which is about 900 px wide on a desktop and
 * scrolls beyond 15rem of height. With `sheet`, it goes on a large sheet over the map, which can be folded away.
 * Both are inline-size containers.
 */
export type Decisions = Record<
  string,
  | Component<DecisionProps>
  | { component: Component<DecisionProps>; sheet: boolean | ((prompt: Prompt) => boolean) }
>;
