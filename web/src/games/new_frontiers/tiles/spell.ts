/** Spells a tile's cost, powers and score lines in glyphs, from its record alone, so that any pack has icons. */
import { signed, type Glyph } from "../../../shared/glyphs/glyph";
import type { IconName } from "../../../shared/icons";
import type { Action, Cost, Count, Good, Match, Power, ScoreLine, Tile } from "../view";

const ARROW: Glyph = { is: "arrow" };
export const COLONIST: Glyph = { is: "colonist" };

const text = (text: string, small = false): Glyph => ({ is: "text", text, small });
const icon = (name: IconName): Glyph => ({ is: "icon", name });
const kindOf = (kind: string | null) => (kind === "any" || kind === "gray" ? null : (kind as Good | null));
const times = (count: number): Glyph[] => (count > 1 ? [text(`×${count}`, true)] : []);
const some = (count: number, glyph: Glyph): Glyph[] =>
  count > 2 ? [text(String(count)), glyph] : Array.from({ length: count }, () => glyph);
export const good = (kind: Good | "any" | null): Glyph => ({ is: "good", good: kindOf(kind) });
export const credit = (text: string): Glyph => ({ is: "credit", text });
export const vp = (points: number | string): Glyph => ({ is: "vp", text: String(points).replace("-", "−") });
export const army = (text: string): Glyph => ({ is: "world", military: true, text });

/** The tiles that a filter takes, with a figure on them. Where it does not say, they are of the `usual` sort. */
export function spellMatch(match: Match | null, usual: "world" | "development" | null, label = ""): Glyph[] {
  if (!match) return [usual ? { is: usual, text: label } : icon("tableau")];
  const {
    tile,
    kind,
    not_kind,
    goods,
    military,
    size,
    keyword,
    has_power: phase,
    min_cost,
    max_cost,
    id,
  } = match;
  const worldly = kind ?? not_kind ?? goods ?? military;
  const sort = tile ?? (worldly !== null ? "world" : size ? "development" : usual);
  const glyphs: Glyph[] = [];
  if (sort === "development") glyphs.push({ is: sort, text: label || (size === "large" ? "9" : ""), phase });
  if (sort === "world") {
    const supply = goods === "none" ? null : goods;
    glyphs.push({ is: sort, text: label, good: kindOf(kind), supply, military: military === true, phase });
  }
  if (keyword) glyphs.push({ is: "keyword", keyword });
  if (phase) glyphs.push(icon(phase));
  if (not_kind) glyphs.push({ is: "good", good: kindOf(not_kind), barred: true });
  if (min_cost !== null || max_cost !== null) glyphs.push(text(`${min_cost ?? 0}–${max_cost ?? ""}`, true));
  if (id.length) glyphs.push(icon("star"));
  return glyphs.length ? glyphs : [icon("tableau")];
}

function spellCount({ of, match, kind, plus, every }: Count): Glyph[] {
  const counted: Record<Count["of"], Glyph[]> = {
    tiles: spellMatch(match, null),
    explored: [icon("explore"), ...spellMatch(match, "world")],
    goods: [good(kind)],
    produced: [icon("produce"), good(kind)],
    produced_kinds: [text("≠"), good(null)],
    consumed: [icon("consume"), good(kind)],
    military: [army("+1")],
    vp_chips: [{ is: "chips", text: "" }],
    colonists: [COLONIST],
  };
  const more = plus ? [text("+"), ...spellMatch(plus, null)] : [];
  return [...(every > 1 ? [text(String(every))] : []), ...counted[of], ...more];
}

function spellPrice({ goods, distinct, credits, colonists, discard }: Cost): Glyph[] {
  const kinds = [...new Set(goods)].flatMap((kind) =>
    some(goods.filter((it) => it === kind).length, good(kind)),
  );
  return [
    ...kinds,
    ...(distinct ? [text("≠")] : []),
    ...(credits ? [credit(String(credits))] : []),
    ...some(colonists, COLONIST),
    ...(discard ? [{ is: "scrap" } as const] : []),
  ];
}

/** What a power gives or changes, when it acts this often. */
export function spellGain({ action, effect, target }: Power, uses = 1): Glyph[] {
  const { credits, colonists, worlds, windfall, discount, military, upgrade } = effect;
  const aimed = (label: string) => spellMatch(target, action === "develop" ? "development" : "world", label);
  const glyphs: Glyph[] = [];
  if (effect.vp) glyphs.push(vp(effect.vp * uses));
  if (credits) glyphs.push(credit(signed(credits * uses)));
  if (colonists) glyphs.push(text(signed(colonists * uses)), COLONIST);
  if (worlds) glyphs.push(text(signed(worlds * uses)), { is: "world" });
  if (windfall) glyphs.push({ is: "world", supply: "windfall", good: kindOf(windfall) });
  if (effect.sale) glyphs.push(good(null), ARROW, credit(""));
  if (effect.pay_military) glyphs.push(army(""), ARROW, ...aimed(discount ? signed(-discount) : "¢"));
  else if (discount) glyphs.push(...aimed(signed(-discount)));
  if (military) glyphs.push(...spellStrength(military, target));
  if (effect.second_settle) glyphs.push(...aimed(""), ...times(2));
  if (upgrade) glyphs.push({ is: "world" }, ARROW, ...aimed(signed(upgrade.most)));
  if (effect.replace) glyphs.push({ is: "scrap" }, ARROW, ...aimed("0"));
  return glyphs;
}

export function spellStrength(amount: number, against: Match | null): Glyph[] {
  return against
    ? spellMatch({ ...against, military: true }, "world", signed(amount))
    : [army(signed(amount))];
}

function spellTrigger({ action, when, target }: Power): Glyph[] {
  if (when === "produced_here") return [{ is: "here" }];
  if (when === "developed") return spellMatch(target, "development");
  if (when === "settled") return spellMatch(target, "world");
  if (action !== "trade" || !target) return [];
  return target.kind ? [good(kindOf(target.kind))] : spellMatch(target, "world");
}

export function spellPower(power: Power): Glyph[] {
  const { condition, cost, per } = power;
  const before = spellTrigger(power);
  if (condition) {
    const { most, at_least, at_most } = condition;
    const bounds = at_most === null ? `${at_least}+` : `${at_least ?? 0}–${at_most}`;
    before.push(most ? icon("trophy") : text(bounds, true), ...spellCount(condition).slice(most ? -1 : 0));
  }
  if (cost) before.push(...spellPrice(cost));
  const each = per ? [text("/"), ...spellCount(per)] : [];
  return [...before, ...(before.length ? [ARROW] : []), ...spellGain(power), ...each, ...times(power.times)];
}

export function spellLine({ vp: points, match, per }: ScoreLine): Glyph[] {
  return [vp(points), text("/"), ...(per ? spellCount(per) : spellMatch(match, null))];
}

/** The cost or defense in the tile's corner. */
export function spellCost({ type, cost, military, kind, goods }: Tile): Glyph {
  if (type === "development") return { is: type, text: String(cost) };
  const supply = goods === "none" ? null : goods;
  return { is: "world", text: String(cost), military, good: kindOf(kind), supply, wild: kind === "any" };
}

interface ActionFace {
  icon: IconName;
  colour: string;
  /** What only its selector gets. */
  bonus: Glyph[];
}

const PLAIN = "#c3cce6";

export const ACTION_FACES: Record<Action, ActionFace> = {
  retreat: { icon: "home", colour: PLAIN, bonus: [credit("+2")] },
  chart_goals: {
    icon: "flag",
    colour: "var(--gold)",
    bonus: [icon("chevron-left"), credit("+1"), icon("flag")],
  },
  develop: {
    icon: "develop",
    colour: "var(--phase-develop)",
    bonus: [{ is: "development", text: signed(-1) }],
  },
  explore: { icon: "explore", colour: "var(--phase-explore)", bonus: [text("+1"), { is: "world" }] },
  settle: { icon: "settle", colour: "var(--phase-settle)", bonus: [text("+1"), COLONIST] },
  produce: { icon: "produce", colour: "var(--phase-produce)", bonus: [{ is: "world", supply: "windfall" }] },
  trade_consume: { icon: "trade", colour: "var(--phase-consume)", bonus: [vp(1)] },
  envoys: { icon: "people", colour: PLAIN, bonus: [vp(1), text("#1")] },
};
