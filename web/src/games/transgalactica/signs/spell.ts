/** Components' data as rows of glyphs. Their help has the words. */
import {
  GAINS,
  type Action,
  type Amounts,
  type Effect,
  type Level,
  type Power,
  type Requirement,
  type ScoreLine,
} from "../view";
import { MISSION_TYPES, PLANET_COLOURS, PLANET_TYPES, type Sign } from "./signs";

export interface Glyph {
  sign?: Sign;
  /** Figures always follow their sign, so that those of neighbours cannot run together. */
  after?: string;
  /** On the sign, as VP are written. */
  inside?: string;
  /** In place of the sign's own colour. */
  colour?: string;
}

const sign = (name: Sign, after?: string): Glyph => ({ sign: name, after });
const text = (after: string): Glyph => ({ after });
export const ARROW = text("›");
export const OR = text("/");
const EACH = text("×");
const TRACK_COUNT = 5;

export const either = (rows: Glyph[][]): Glyph[] => rows.flatMap((row, at) => (at ? [OR, ...row] : row));

export function spellAmounts(amounts: Partial<Amounts> | null): Glyph[] {
  return GAINS.flatMap((it) => {
    const count = amounts?.[it];
    if (!count) return [];
    return it === "vp"
      ? { sign: it, inside: String(count) }
      : sign(it, count > 1 ? String(count) : undefined);
  });
}

function spellSteps({ tracks, steps }: Pick<Effect, "tracks" | "steps">): Glyph[] {
  if (tracks.length === TRACK_COUNT) return [sign("omni", `+${steps}`)];
  return either(tracks.map((it, at) => [sign(it, at === tracks.length - 1 ? `+${steps}` : undefined)]));
}

function spellEffect(effect: Effect): Glyph[] {
  const { steps, times } = effect;
  switch (effect.do) {
    case "gain":
      return spellAmounts(effect);
    case "advance":
      return spellSteps(effect);
    case "boost":
      return [...spellSteps(effect), sign("clock")];
    case "choose":
      return either(effect.options.map(spellEffects));
    case "pay":
      return [
        ...spellAmounts(effect.cost),
        ARROW,
        ...spellEffects(effect.effects),
        ...(times > 1 ? [text(`×${times}`)] : []),
      ];
    case "move":
      return [sign("ship", steps > 1 ? String(steps) : undefined)];
    case "jump":
      return [sign("ship"), sign("wormhole")];
    case "wormhole_access":
      return [sign("wormhole")];
    case "place_outpost":
      return [sign("outpost")];
    case "mobilize":
      return [sign("crew", "+")];
    case "mark_technology":
      return [sign("card")];
    case "take_mission":
      return [sign("mission")];
    case "action":
      return [
        sign(effect.level === "main" ? "captain" : "crew"),
        sign(effect.action === "any" ? "omni" : effect.action),
      ];
    case "mine_planets":
      return [
        sign("mining"),
        ...(effect.vp ? [...spellAmounts({ vp: effect.vp }), EACH] : []),
        sign("planet"),
      ];
    case "collect":
      return [sign("collect")];
    case "double_income":
      return [sign("income", "×2")];
    case "use_occupied_action":
      return [sign("captain"), sign("captain")];
    case "reuse_bonus_token":
      return [sign("again"), sign("token")];
    case "complete_mission":
      return [sign("mission", "!")];
  }
}

/** A run of one effect is written once, with its count. */
export function spellEffects(effects: readonly Effect[]): Glyph[] {
  const keys = effects.map((it) => JSON.stringify(it));
  return effects.flatMap((effect, at) => {
    if (keys[at] === keys[at - 1]) return [];
    let run = 1;
    while (keys[at + run] === keys[at]) run++;
    return [...spellEffect(effect), ...(run > 1 ? [text(`×${run}`)] : [])];
  });
}

type Counted = Pick<Requirement, "count" | "track" | "colour" | "type" | "trade_requirement">;

/** A planet's colour comes with what it yields, so that colour is not the only sign. */
export type ColourSigns = Record<keyof typeof PLANET_COLOURS, Sign>;

function spellCounted(
  { count, track, colour, type, trade_requirement }: Counted,
  hues: ColourSigns,
): Glyph[] {
  switch (count) {
    case "level":
      return [sign(track ?? "omni")];
    case "outposts": {
      const kind = type === "action" || type === "mining" || type === "wild" ? PLANET_TYPES[type] : null;
      const marks = [colour && hues[colour], kind, trade_requirement ? ("trade" as const) : null];
      const outpost: Glyph = { sign: "outpost", colour: colour ? PLANET_COLOURS[colour] : undefined };
      return [outpost, ...marks.flatMap((it) => (it ? sign(it) : []))];
    }
    case "distinct_colours":
      return [sign("outpost", "≠")];
    case "same_colour":
      return [sign("outpost", "=")];
    case "pirates":
      return [sign("pirate")];
    case "technologies":
      return [sign("card")];
    case "missions": {
      if (type !== "commercial" && type !== "war" && type !== "cultural") return [sign("mission")];
      return [{ sign: "mission", colour: MISSION_TYPES[type].colour }, sign(MISSION_TYPES[type].sign)];
    }
    case "distinct_mission_types":
      return [sign("mission", "≠")];
    case "resources":
      return [sign("any")];
    case "markers_on_own_technologies":
      return [sign("marker")];
    default:
      return [sign("goal")];
  }
}

export function spellRequirement(wanted: Requirement, hues: ColourSigns): Glyph[] {
  if (wanted.any_of.length) return either(wanted.any_of.map((it) => spellRequirement(it, hues)));
  const glyphs = spellCounted(wanted, hues);
  return glyphs.with(-1, { ...glyphs.at(-1), after: `${wanted.at_least}${glyphs.at(-1)?.after ?? ""}` });
}

export function spellLine(line: ScoreLine, hues: ColourSigns): Glyph[] {
  return [...spellAmounts({ vp: line.vp }), EACH, ...spellCounted(line, hues)];
}

const TRIGGERS: Record<NonNullable<Power["when"]>, Glyph[]> = {
  acquired: [],
  own_turn: [],
  ship_moved: [sign("ship")],
  military_step: [sign("military")],
  production_step: [sign("production")],
  mining_action: [sign("mining")],
  exploration_action: [sign("exploration")],
  secondary_action: [sign("crew")],
  planet_action: [sign("crew"), sign("planet")],
  technology_marked: [sign("card")],
  mission_taken: [sign("mission")],
  senate_seat: [sign("senate")],
  trade_or_military_symbol: [sign("mission"), sign("trade"), OR, sign("military")],
  any_military_step_from_card_or_planet: [sign("military")],
};

function spellRule(power: Power, rule: NonNullable<Power["rule"]>): Glyph[] {
  const { amount } = power;
  const rules: Record<typeof rule, Glyph[]> = {
    extra_move: [sign("ship", `+${amount}`)],
    mission_limit: [sign("mission", String(amount))],
    mission_reach: [sign("mission", `+${amount}`)],
    discount: [sign(power.applies_to === "mission" ? "mission" : "trade", "−"), ...spellAmounts(power.cost)],
    military_scoring: [sign("military"), ARROW, { sign: "vp", inside: `×${amount}` }],
    wormhole_alternative: [
      ...spellAmounts(power.cost),
      ARROW,
      sign("wormhole"),
      ...spellEffects(power.effects),
    ],
    wormhole_anywhere: [sign("wormhole")],
    overfill_action_planets: [sign("planet"), sign("outpost", "+")],
    use_rival_action_planet: [sign("crew"), ARROW, { sign: "outpost", colour: "var(--danger)" }],
    level_bonus: power.tracks.map((it) => sign(it, `+${amount}`)),
    use_occupied_actions: [sign("captain"), sign("captain")],
    secondary_as_main: [sign("crew"), text("="), sign("captain")],
    own_planet: [sign("planet")],
    bonus_token_reserve: [sign("token", String(power.basic + power.advanced))],
    refill_empty_stock: [sign("income", "0"), ARROW, text(String(amount))],
    lieutenant: [sign("lieutenant"), text("="), sign("captain")],
    private_omni_space: [sign("omni")],
    second_ship: [sign("ship"), sign("ship")],
  };
  return rules[rule];
}

export function spellPower(power: Power, hues: ColourSigns): Glyph[] {
  if (power.rule) return spellRule(power, power.rule);
  if (!power.when) {
    const [first] = power.end_game;
    const alike = first && power.end_game.every(({ vp }) => vp === first.vp);
    if (!alike) return [sign("end"), ...power.end_game.flatMap((it) => spellLine(it, hues))];
    return [
      sign("end"),
      ...spellLine(first, hues),
      ...power.end_game.slice(1).flatMap((it) => spellCounted(it, hues)),
    ];
  }
  const cause = [...TRIGGERS[power.when], ...spellAmounts(power.cost)];
  return [...cause, ...(cause.length ? [ARROW] : []), ...spellEffects(power.effects)];
}

const FEE = [sign("credit"), OR, sign("alien")];

/** The action spaces, as printed. */
export const ACTION_GLYPHS: Record<Action, Record<Level, Glyph[]>> = {
  omni: { main: FEE, secondary: FEE },
  exploration: {
    main: [sign("ship"), text("+"), sign("outpost")],
    secondary: [sign("ship"), OR, sign("outpost")],
  },
  mining: { main: [sign("token"), text("+"), sign("mining")], secondary: [sign("mining")] },
  trade: {
    main: [sign("ore", "2"), OR, sign("ore"), sign("alien")],
    secondary: [sign("ore", "2"), sign("alien")],
  },
  technology: { main: [text("+2"), OR, text("+1"), sign("card")], secondary: [text("+1"), OR, sign("card")] },
  military: {
    main: [sign("energy", "2"), OR, sign("energy"), sign("credit")],
    secondary: [sign("energy", "2"), sign("credit")],
  },
  production: { main: [text("+1"), sign("collect")], secondary: [text("+1"), OR, sign("collect")] },
  politics: {
    main: [text("+2"), OR, text("+1"), sign("mission")],
    secondary: [text("+1"), OR, sign("mission")],
  },
};
