/** Decisions of one option: a click on its piece, a button where a piece has several, and any goods it takes. */
import type { Glyph } from "../../../shared/glyphs/glyph";
import { describePrompt, say } from "../telling";
import { barring, keyOf, PASS, subjectOf, type Barred, type Decision, type Situation } from "./decision";
import { answers, complete, spendable, type Bill } from "./feeding";

export interface Move {
  /** Null for a power that has been begun, and only wants its goods. */
  option: string | null;
  /** The pieces that stand for it. With none, it is a button in the bar. */
  keys: string[];
  /** On its button. */
  name?: string;
  tag?: Glyph[];
  detail?: string;
  label?: string;
  bill?: Bill;
  /** The colonies, in the order in which their goods are suggested. */
  spare?: string[];
}

export interface Extras {
  barred?: Barred;
  suggested?: Move;
  /** Shown while nothing is picked. */
  hint?: string;
  secondary?: Decision["secondary"];
}

const idOf = ({ option }: Move) => option ?? "";

/** The picks are the option, then the colonies whose goods pay for it. */
export function chooseOne(
  { prompt, catalogue, picks }: Situation,
  moves: Move[],
  extras: Extras = {},
): Decision {
  const move = picks ? moves.find((it) => idOf(it) === picks[0]) : extras.suggested;
  const offers = barring(extras.barred ?? []);
  for (const it of [...moves.toReversed(), ...(move ? [move] : [])]) {
    for (const key of it.keys) offers.set(key, { state: it === move ? "chosen" : "open", tag: it.tag });
  }

  const alike = moves.filter(({ keys }) => keys[0] !== undefined && keys[0] === move?.keys[0]);
  const buttons = [...(alike.length > 1 ? alike : []), ...moves.filter(({ keys }) => !keys.length)];
  const choices = buttons.map((it) => {
    const key = keyOf("choice", idOf(it));
    offers.set(key, { state: it === move ? "chosen" : "open" });
    return { key, label: it.name ?? "", glyphs: it.keys.length ? undefined : it.tag };
  });

  const { bill, spare = [] } = move ?? {};
  const payment = bill ? complete(bill, [...(picks?.slice(1) ?? []), ...spare]) : [];
  const usable = bill ? spendable(bill, bill.paid).map(({ world }) => world) : [];
  for (const { world } of bill?.goods ?? []) {
    const state = payment.includes(world) ? "chosen" : usable.includes(world) ? "open" : "barred";
    offers.set(keyOf("good", world), { state, why: state === "barred" ? say("why-other-good") : undefined });
  }

  function pick(key: string): string[] {
    if (move && bill && key.startsWith(keyOf("good", ""))) {
      const world = subjectOf(key);
      const others = [...payment, ...spare].filter((it) => it !== world);
      return [
        idOf(move),
        ...complete(bill, payment.includes(world) ? [...others, world] : [world, ...others]),
      ];
    }
    const named = moves.find((it) => it.keys.includes(key) || key === keyOf("choice", idOf(it)));
    // A first press on what was suggested agrees with it.
    const again = picks && move?.keys.includes(key) && move.option !== null;
    return named && !again ? [idOf(named)] : [];
  }

  const swappable = usable.length > payment.length ? say("hint-swap-goods") : undefined;
  return {
    text: describePrompt(prompt, catalogue),
    detail: move ? [move.detail, swappable].filter(Boolean).join(" ") : extras.hint,
    label: move?.label,
    batch: move ? [...(move.option ? [move.option] : []), ...(bill ? answers(bill, payment) : [])] : null,
    secondary:
      extras.secondary ?? (prompt.options.includes(PASS) ? { label: say("pass"), option: PASS } : undefined),
    offers,
    choices,
    pick,
  };
}
