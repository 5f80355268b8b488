/** Spells each power and clause in glyphs, from its record alone. */
import { isMarked } from "./keywords";
import { NUMERALS } from "./phases";
import type { Action, Card, Clause, Good, Keyword, Match, Power, PowerPhase } from "./types";
import { signed, type Glyph } from "../../../shared/glyphs/glyph";

const ARROW: Glyph = { is: "arrow" };
const PRODUCE: Glyph = { is: "icon", name: "produce" };

const text = (text: string, small = false): Glyph => ({ is: "text", text, small });
const good = (good: Good | null): Glyph => ({ is: "good", good });
const marked = (keyword: Keyword | null) => (isMarked(keyword) ? keyword : null);
const except = (good: Good): Glyph => ({ is: "good", good, barred: true });
const draw = (n: number): Glyph => ({ is: "card", text: signed(n) });
const vp = (points: number | string): Glyph => ({ is: "vp", text: String(points) });
const upTo = (times: number): Glyph[] => (times > 1 ? [text(`×${times}`, true)] : []);

function placed(phase: PowerPhase, text = "", good: Good | null = null): Glyph {
  return phase === "develop" ? { is: "development", text } : { is: "world", text, good };
}

export function spellPower(phase: PowerPhase, power: Power, card: Card): Glyph[] {
  switch (power.type) {
    case "see_more":
      return [{ is: "icon", name: "eye" }, text(signed(power.n))];
    case "keep_more":
      return [{ is: "icon", name: "hand" }, text(signed(power.n))];
    case "draw_at_start":
    case "draw":
      return [draw(power.n)];
    case "discount":
      return [placed(phase, signed(-power.n), power.good)];
    case "draw_after_placing":
      return [placed(phase), ARROW, draw(power.n)];
    case "military":
      return [
        {
          is: "world",
          military: true,
          text: signed(power.n),
          good: power.good,
          keyword: marked(power.keyword),
        },
      ];
    case "discard_for_military":
      return [{ is: "scrap" }, ARROW, { is: "world", military: true, text: signed(power.n) }];
    case "discard_for_free_world":
      return [{ is: "scrap" }, ARROW, placed(phase, "0"), except(power.except_good)];
    case "pay_for_military":
      return [
        { is: "world", military: true },
        ARROW,
        placed(phase, signed(-power.discount)),
        except(power.except_good),
      ];
    case "extra_cards":
      return [power.this_world ? { is: "here" } : good(power.good), draw(power.n)];
    case "goods": {
      const rewards = [...(power.vp ? [vp(power.vp)] : []), ...(power.cards ? [draw(power.cards)] : [])];
      return [good(power.good), ARROW, ...rewards, ...upTo(power.up_to)];
    }
    case "goods_set":
      return power.all_different
        ? [text(`${power.count}≠`), good(power.good), ARROW, vp(power.vp)]
        : [...Array.from({ length: power.count }, () => good(power.good)), ARROW, vp(power.vp)];
    case "all_goods":
      return [text("n"), good(null), ARROW, vp("n−1")];
    case "sell":
      return [good(null), ARROW, { is: "card", text: power.with_trade_powers ? "$+" : "$" }];
    case "hand_cards":
      return [{ is: "icon", name: "hand" }, ARROW, vp(power.vp), ...upTo(power.up_to)];
    case "gamble":
      return [text(`${power.lowest}–${power.highest}`), ARROW, { is: "card", text: "?" }];
    case "produce":
      return [PRODUCE, good(card.good)];
    case "refill_windfall":
      return [PRODUCE, { is: "world", supply: "windfall", good: power.good }];
    case "draw_if_produced_here":
      return [PRODUCE, { is: "here" }, ARROW, draw(power.n)];
    case "draw_per_good_produced":
      return [draw(power.n), text("/"), good(power.good)];
    case "draw_per_kind_produced":
      return [draw(power.n), text("/≠"), good(null)];
    case "draw_if_most_produced":
      return [{ is: "icon", name: "trophy" }, good(power.good), ARROW, draw(power.n)];
    case "draw_per_world":
      return [draw(power.n), text("/"), { is: "world", good: power.good }];
  }
}

function spellMatch({ id, type, cost, good, supply, keyword: word, military, has_power }: Match): Glyph[] {
  const keyword = marked(word);
  if (id !== null) {
    const initials = id.split("_").map((word) => word.charAt(0).toUpperCase());
    return [{ is: "card", text: initials.join("") }];
  }
  const label = has_power ? NUMERALS[has_power] : String(cost ?? "");
  if (type === "development") return [{ is: "development", text: label, phase: has_power }];
  if (keyword && !type && !military) return [{ is: "keyword", keyword }];
  return [{ is: "world", text: label, good, supply, keyword, military: military ?? false, phase: has_power }];
}

/** What a clause counts. */
export function spellCounted(clause: Clause): Glyph[] {
  switch (clause.per) {
    case "card":
      return spellMatch(clause.match);
    case "chips":
      return [{ is: "chips", text: String(clause.every) }];
    case "military":
      return [{ is: "world", military: true, text: "+1" }];
    case "good":
      return [good(null)];
  }
}

export function spellClause(clause: Clause): Glyph[] {
  return [vp(clause.vp), text("/"), ...spellCounted(clause)];
}

/** The cost or defense in the card's corner. */
export function spellCost(card: Card): Glyph {
  const text = String(card.defense ?? card.cost ?? 0);
  if (card.type === "development") return { is: "development", text };
  return { is: "world", text, military: card.defense !== null, good: card.good, supply: card.supply };
}

/** What each action card gives to the player who chose it. */
export const BONUSES: Record<Action, Glyph[]> = {
  explore_5: [{ is: "icon", name: "eye" }, text("+5")],
  explore_1_1: [{ is: "icon", name: "eye" }, text("+1"), { is: "icon", name: "hand" }, text("+1")],
  develop: [placed("develop", signed(-1))],
  settle: [placed("settle"), ARROW, draw(1)],
  consume_trade: [good(null), ARROW, { is: "card", text: "$+" }],
  consume_x2: [vp("×2")],
  produce: [PRODUCE, { is: "world", supply: "windfall" }],
};
