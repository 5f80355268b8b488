/** Everything in the box, for the guide's catalogue. */
import { list, t } from "../../../shared/i18n.svelte";
import type { Entry } from "../../../shell/guide/guide";
import { deckOf } from "../cards/decks";
import { abilitiesOf } from "../cards/stats";
import { cardName, cardText } from "../cards/texts";
import type { Catalogue, Faction, Planet, System } from "../view";
import { englishName, factionName, nameOf, systemName } from "../words";

const PARTS = ["timing", "help", "primary", "secondary", "for", "against"] as const;

const say = (key: string, args = {}) => t(`ti4-guide-${key}`, args);
const some = <T>(value: T | null | undefined): T[] => (value ? [value] : []);

function card(catalogue: Catalogue, sort: string, id: string, faction?: string | null): Entry {
  const { kind } = deckOf(catalogue, id);
  const unit = catalogue.units[id];
  const divided = ["technology", "objective", "agenda"].includes(sort);
  return {
    id,
    name: cardName(id),
    alias: englishName(id) ?? undefined,
    kind: kind ?? say(`sort-${sort}`),
    lines: [...PARTS.map((part) => cardText(part, id)), ...(unit ? abilitiesOf(unit) : [])],
    facets: {
      sort: [sort, ...(unit && sort !== "unit" ? ["unit"] : [])].map((it) => say(`sort-${it}`)),
      kind: divided ? some(kind) : [],
      faction: some(faction).map(factionName),
    },
    selfExplaining: true,
  };
}

function sheet(catalogue: Catalogue, faction: Faction): Entry {
  const names = (ids: readonly string[]) => list(ids.map((id) => nameOf(catalogue, id)));
  const units = Object.entries(faction.starting_units).map(([id, count]) => `${cardName(id)} ×${count}`);
  const { starting_technologies: technologies, starting_choice: choice } = faction;
  return {
    // Three factions share their id with a planet.
    id: `faction:${faction.id}`,
    name: cardName(faction.id),
    alias: englishName(faction.id) ?? undefined,
    kind: say("home", { planets: systemName(catalogue, faction.home_system), count: faction.commodities }),
    lines: [
      cardText("help", faction.id),
      `${t("ti4-panel-abilities")}: ${list(faction.abilities.map(({ id }) => cardName(id)))}.`,
      `${t("ti4-panel-start")}: ${[...units, ...technologies.map(cardName)].join(", ")}.`,
      ...(choice.length ? [t("ti4-panel-starting-choice", { cards: names(choice) })] : []),
    ],
    facets: { sort: [say("sort-faction")], faction: [factionName(faction.id)] },
  };
}

const signsOf = ({ trait, specialty }: Planet) => [
  ...some(trait).map(cardName),
  ...some(specialty).map((it) => t("ti4-panel-specialty", { color: cardName(it) })),
];

function tile(catalogue: Catalogue, system: System): Entry {
  const planets = system.planets.flatMap((id) => catalogue.planets[id] ?? []);
  const features = [...some(system.anomaly), ...some(system.wormhole)];
  return {
    id: system.id,
    name: systemName(catalogue, system.id),
    kind: say("tile", { id: system.id }),
    lines: [
      ...planets.map((it) => {
        const { name, resources, influence } = it;
        return `${[say("planet", { name, resources, influence }), ...signsOf(it)].join(". ")}.`;
      }),
      ...features.map((it) => `${cardName(it)}. ${cardText("help", it)}`),
    ],
    facets: {
      sort: [say("sort-system")],
      feature: [...planets.flatMap(signsOf), ...features.map(cardName)],
      faction: some(system.home_of).map(factionName),
    },
  };
}

export function entries(catalogue: Catalogue): Entry[] {
  const { strategy_cards, technologies, units, action_cards, agendas, objectives, notes } = catalogue;
  const cards = (sort: string, deck: readonly { id: string; faction?: string | null }[]) =>
    deck.map(({ id, faction }) => card(catalogue, sort, id, faction));
  const factions = Object.values(catalogue.factions);
  return [
    ...cards("strategy", Object.values(strategy_cards)),
    ...factions.map((it) => sheet(catalogue, it)),
    ...cards(
      "unit",
      Object.values(units).filter(({ id }) => !(id in technologies)),
    ),
    ...cards("technology", Object.values(technologies)),
    ...factions.flatMap((it) => it.abilities.map(({ id }) => card(catalogue, "ability", id, it.id))),
    ...cards("objective", Object.values(objectives)),
    ...cards("action", Object.values(action_cards)),
    ...cards("agenda", Object.values(agendas)),
    ...cards("note", Object.values(notes)),
    ...Object.values(catalogue.systems).map((it) => tile(catalogue, it)),
  ];
}
