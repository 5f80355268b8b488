import type { Catalogue } from "../cards/types";
import { playerAt, type RaceView } from "../view";
import { choosePower, finishPower, sellGood } from "./consuming";
import type { Decide, Decision, Question } from "./decision";
import { chooseCard, chooseWay } from "./placing";
import { chooseActions, chooseWindfalls, giveCards, keepExplored } from "./ticking";

const BY_KIND: Record<string, Decide> = {
  action: chooseActions,
  explore: keepExplored,
  develop: chooseCard,
  settle: chooseCard,
  way: chooseWay,
  pay: giveCards,
  discard: giveCards,
  sell: sellGood,
  consume: choosePower,
  goods: finishPower,
  hand_cards: finishPower,
  gamble: finishPower,
  windfall: chooseWindfalls,
};

export function decide(
  prompt: Question["prompt"],
  view: RaceView,
  catalogue: Catalogue,
  picks: string[] | null,
): Decision {
  const decideKind = BY_KIND[prompt.kind];
  if (!decideKind || !view.me) throw new Error(`Cannot offer a prompt of kind ${prompt.kind}`);
  return decideKind({ prompt, view, me: view.me, player: playerAt(view, view.me.seat), catalogue }, picks);
}
