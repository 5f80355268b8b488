/** Ids into words, by the convention that locales/en/phrases.ftl shares with the terminal. */
import { language, t, type Args } from "../../../shared/i18n.svelte";
import { bundles } from "../../../shared/messages";
import type { Telling as AnyTelling } from "../../../shell/game";
import type { Catalogue } from "../view";

export type Telling = AnyTelling<Catalogue>;
export type Facts = Record<string, unknown>;
type Counts = Record<string, number>;

const TITLES = "card source agenda objective technology given taken subject note gives asks".split(" ");
const TITLE_LISTS = ["cards", "agendas", "objectives", "gives", "asks"];
const PLACES = ["area", "system", "planet", "origin", "destination", "suggested"];
const PLACE_LISTS = ["planets", "destinations", "via"];
const ORDER = [
  ..."flagship war_sun dreadnought carrier cruiser destroyer fighter infantry pds space_dock".split(" "),
  ..."trade_goods commodities cards notes".split(" "),
];

/** What follows each verb of an option. The last field takes all the rest. Other verbs take a card. */
const FIELDS: [verbs: string, fields: string][] = [
  ["activate system", "system"],
  ["planet ready abandon", "area"],
  ["player fire draft accept decline withdraw show_to", "other"],
  ["place build land load lift lose sustain stay unit_type", "unit area"],
  ["unit", "unit area other"],
  ["move", "unit origin route"],
  ["amount tactic fleet", "amount"],
  ["vote outcome", "outcome"],
  ["give ask show", "item card"],
  ["spend loot", "item"],
  ["lay", "system position"],
  ["faction", "faction"],
  ["wormhole", "wormhole"],
  ["pool", "pool"],
  ["die", "die"],
  ["promise", "promise"],
];

export const hasWords = (key: string): boolean => bundles[language.current].hasMessage(key);

function cut(text: string): [string, string] {
  const [head = "", ...rest] = text.split(":");
  return [head, rest.join(":")];
}

function joined(items: string[]): string | null {
  const last = items.at(-1) ?? null;
  return items.length > 1 ? t("ti4-told-and", { first: items.slice(0, -1).join(", "), last }) : last;
}

/** A lasting effect, such as `summit_aftermath`, goes by the name of its card. */
function title(id: string, telling: Telling): string | null {
  const [note, owner] = cut(id);
  if (owner)
    return t("ti4-told-note", { title: title(note, telling), ...words({ other: owner }, telling, {}) });
  const planet = telling.catalogue.planets[id];
  if (planet) return planet.name;
  if (hasWords(`ti4-name-${id}`)) return t("ti4-told-title", { title: t(`ti4-name-${id}`) });
  return id.includes("_") ? title(id.slice(0, id.lastIndexOf("_")), telling) : null;
}

function place(area: string, { catalogue }: Telling): string {
  const system = catalogue.systems[area];
  if (!system) return catalogue.planets[area]?.name ?? area;
  const planets = (system.planets ?? []).map((id) => catalogue.planets[id]?.name).join("/");
  const feature = planets ? "planets" : (system.anomaly ?? system.wormhole ?? null);
  return t("ti4-told-system", { feature, planets, tile: area, numbered: false });
}

const typeOf = (piece: string): string => piece.replace(/^damaged_/, "");

function marked(piece: string, units: string, count: number): string {
  return piece === typeOf(piece) ? units : t("ti4-told-damaged", { units, count, type: typeOf(piece) });
}

/** Of units, from the largest, or of what is traded. */
function amounts(counts: Counts): string | null {
  const rank = (what: string) => 2 * ORDER.indexOf(typeOf(what)) + Number(what !== typeOf(what));
  return joined(
    Object.entries(counts)
      .filter(([, count]) => count)
      .sort(([one], [other]) => rank(one) - rank(other))
      .map(([what, count]) => marked(what, t(`ti4-told-${typeOf(what)}`, { count }), count)),
  );
}

function outcome(value: string, telling: Telling): Args {
  const [side, elected] = cut(value);
  if (!elected) return { side, outcome: t(`ti4-told-${side}`) };
  return { side, outcome: side === "player" ? telling.nameOf(Number(elected)) : title(elected, telling) };
}

function player(seat: unknown, telling: Telling): [string | null, boolean | null] {
  return seat === null ? [null, null] : [telling.nameOf(Number(seat)), Number(seat) === telling.seat];
}

function ofList(name: string, items: unknown[], telling: Telling): string[] {
  if (TITLE_LISTS.includes(name)) return items.map((id) => title(String(id), telling) ?? "");
  if (PLACE_LISTS.includes(name)) return items.map((id) => place(String(id), telling));
  if (name === "targets") return items.map((option) => choice(String(option), {}, telling));
  if (name === "seats") return items.map((seat) => telling.nameOf(Number(seat)));
  if (name === "scores") return items.map((points, seat) => `${telling.nameOf(seat)} ${points}`);
  return [];
}

function ofText(name: string, value: string, facts: Facts, telling: Telling): Args {
  if (TITLES.includes(name)) return { [name]: title(value, telling), [`${name}_id`]: value };
  if (PLACES.includes(name)) {
    const ground = value in telling.catalogue.planets;
    const flag: Args = name === "area" ? { ground } : name === "origin" ? { from_ground: ground } : {};
    return { [name]: place(value, telling), ...flag };
  }
  switch (name) {
    case "faction":
      return { faction: t(`ti4-name-${value}`), faction_id: value };
    case "unit":
      return {
        unit: amounts({ [value]: Number(facts.number_of_units ?? 1) }),
        piece: marked(value, t(`ti4-name-${typeOf(value)}`), 1),
      };
    case "reason":
    case "purpose":
      return { [name]: value, by: title(value, telling) };
    case "outcome":
      return outcome(value, telling);
    case "promise": {
      const [promise, vote] = cut(value);
      return { promise, ...(vote ? outcome(vote, telling) : {}) };
    }
    case "item":
      return { item: value, shown: title(value, telling) };
    case "remark":
      return { remark: value, remarked: Boolean(value) };
    case "die":
      return { die: Number(value) + 1 };
    default:
      return { [name]: value };
  }
}

function ofRecord(name: string, value: object): string | null {
  if (name === "pools") {
    const pools = ["tactic", "fleet", "strategy"].map((pool) => ({
      pool,
      count: (value as Counts)[pool] ?? 0,
    }));
    return joined(pools.filter(({ count }) => count).map((it) => t("ti4-told-in-pool", it)));
  }
  if (name === "cargo") {
    const all: Counts = {};
    for (const [piece, count] of Object.values(value as Record<string, Counts>).flatMap(Object.entries)) {
      all[piece] = (all[piece] ?? 0) + count;
    }
    return amounts(all);
  }
  return ["units", "ships", "gives", "asks"].includes(name) ? amounts(value as Counts) : null;
}

function inWords(name: string, value: unknown, facts: Facts, telling: Telling): Args {
  if (name === "seat") {
    const [who, you] = player(value, telling);
    return { name: who, you };
  }
  if (name === "other" || name === "former") {
    const [other, me] = player(value, telling);
    return { other, me };
  }
  if (name === "change") return { count: Math.abs(Number(value)), gain: Number(value) > 0 };
  if (typeof value === "string") return ofText(name, value, facts, telling);
  if (!Array.isArray(value)) {
    return { [name]: value && typeof value === "object" ? ofRecord(name, value) : (value as Args[string]) };
  }
  if (name === "path") {
    const origin = value.length > 1 ? value[0] : null;
    return words({ origin, via: value.slice(1, -1), destination: value.at(-1) }, telling, {});
  }
  if (name === "dice") {
    const shown = value.map(({ result, bonus }) => `${result}${bonus > 0 ? "+" : ""}${bonus || ""}`);
    return { dice: shown.join(", ") };
  }
  return { [name]: joined(ofList(name, value, telling)), [`number_of_${name}`]: value.length };
}

/** What only some seats are told, and what an option may leave out. */
const ABSENT: Args = { cards: null, objectives: null, objective: null, area: null, piece: null, by: null };

export function words(facts: Facts, telling: Telling, absent = ABSENT): Args {
  const parts = Object.entries(facts).map(([name, value]) => inWords(name, value, facts, telling));
  return Object.assign({}, absent, ...parts);
}

/** An option, such as `planet:jord`, as it stands in a sentence. */
export function choice(option: string, prompt: Facts, telling: Telling): string {
  const [verb, all] = cut(option);
  const fields = (FIELDS.find(([verbs]) => verbs.split(" ").includes(verb))?.[1] ?? "card").split(" ");
  const facts: Facts = { kind: prompt.kind ?? null, suggested: prompt.suggested ?? null };
  let rest = all;
  for (const field of fields) {
    if (rest) [facts[field], rest] = field === fields.at(-1) ? [rest, ""] : cut(rest);
  }
  return t(`ti4-choice-${verb}`, words(facts, telling));
}
