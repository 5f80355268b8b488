import type { Component } from "svelte";
import type { Prompt } from "../../../shell/game";
import type { Play } from "../play.svelte";

/** A decision is mounted anew for each prompt. It sets `play.bar`, and may render nothing else. */
export interface DecisionProps {
  play: Play;
  prompt: Prompt;
}

type Decision =
  | Component<DecisionProps>
  | {
      component: Component<DecisionProps>;
      sheet?: boolean | ((prompt: Prompt) => boolean);
      column?: boolean;
    };

/**
 * By kind of prompt. A bare component goes in the tray by the bar, which is about 1000 px wide on a desktop and
 * scrolls beyond 15rem of height. With `sheet`, it goes on a large sheet over the map, which can be folded away.
 * With `column`, it stands beside the map, or in the tray on a phone. All are inline-size containers.
 */
export type Decisions = Record<string, Decision>;

export function placed(
  decision: Decision,
  prompt: Prompt,
): { component: Component<DecisionProps>; place: "tray" | "sheet" | "column" } {
  if (!("component" in decision)) return { component: decision, place: "tray" };
  const { component, sheet, column } = decision;
  const large = typeof sheet === "function" ? sheet(prompt) : sheet;
  return { component, place: large ? "sheet" : column ? "column" : "tray" };
}
