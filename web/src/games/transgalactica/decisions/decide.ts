/** Each kind of prompt, as a decision on the table. */
import { found, type Action, type Level, type TrackId } from "../view";
import { say, ui } from "../words";
import { chooseMode, copyAction, follow, placeWorker } from "./acting";
import { cardsBeside, offerCards } from "./cards";
import { Decision, type Asked, type Picks } from "./decision";
import { allowanceLeft, drift, explore, jump, placeOutpost } from "./exploring";
import { freeActions } from "./free";
import { chooseEffect, chooseTrack, draft, pay, reuse, takeResources, waive } from "./rewards";

type Decider = (decision: Decision, asked: Asked) => void;

/** A free action that has been picked comes first, and the prompt returns after it. */
function orFree(decider: Decider): Decider {
  return (decision, asked) => {
    freeActions(decision, asked);
    if (!decision.picks.thing) decider(decision, asked);
  };
}

const takeCard = (track: TrackId, label: string): Decider =>
  orFree((decision, asked) => {
    offerCards(decision, cardsBeside(asked, track))?.take(decision);
    decision.label = ui(label);
  });

export const DECIDERS: Record<string, Decider> = {
  draft,
  turn(decision, asked) {
    freeActions(decision, asked);
    placeWorker(decision, asked);
  },
  free: orFree((decision) => {
    decision.answer("free", "done");
    decision.label = say("choice-done", { kind: "free" });
  }),
  follow,
  action: copyAction,
  mode(decision, asked) {
    const { action, level } = asked.prompt.context as { action: TrackId & Action; level: Level };
    decision.fix(`action:${action}`);
    chooseMode(decision, asked, action, level);
  },
  explore: orFree((decision, asked) => explore(decision, asked, allowanceLeft(asked), asked.me)),
  move: drift,
  jump,
  outpost: placeOutpost,
  technology: takeCard("technology", "do-mark"),
  mission: takeCard("politics", "take"),
  waive,
  track: chooseTrack,
  resources: orFree(takeResources),
  pay,
  deal: pay,
  choose: chooseEffect,
  reuse,
};

export function decide(asked: Asked, picks: Picks): Decision {
  const { kind, options } = asked.prompt;
  const decision = new Decision(picks);
  found(DECIDERS[kind], kind)(decision, asked);
  const option = options.find((it) => it === "pass" || it === "done");
  if (option && kind !== "free") decision.decline = { option, label: say(`choice-${option}`, { kind }) };
  return decision;
}
