import { language } from "../../../shared/i18n.svelte";
import type { Entry, GuideModule } from "../../../shell/guide/guide";
import { openBox } from "../box";
import { split, type Catalogue } from "../view";
import { say } from "../words";
import Face from "./Face.svelte";

const SORTS =
  "action planet technology mission ability goal decree office wealth token mining fleet pirate track";

function entries(catalogue: Catalogue): Entry[] {
  const box = openBox(catalogue);
  const helps = Object.entries(catalogue.help[language.current] ?? {});
  return [...SORTS.split(" "), "board"].flatMap((sort) =>
    helps
      .filter(([ref]) => split(ref)[0] === sort)
      .map(([ref, { name, kind, lines, stand_in, note }]): Entry => {
        const [, id] = split(ref);
        const planet = sort === "planet" ? box.planet(id) : undefined;
        const mission = sort === "mission" ? box.mission(id) : undefined;
        const level = sort === "technology" ? box.technology(id).level : mission?.level;
        return {
          id: ref,
          name,
          kind,
          lines,
          facets: {
            sort: [say(`guide-sort-${sort}`)],
            type: (planet ? [planet.type] : (mission?.types ?? [])).map((it) => say(`guide-type-${it}`)),
            colour: planet?.colours.map((it) => say(`guide-colour-${it}`)) ?? [],
            level: level ? [String(level)] : [],
            source: [say("guide-source", { how: stand_in })],
          },
          standIn: note ? { partly: stand_in === "partly", note } : undefined,
        };
      }),
  );
}

export default {
  players: [2, 3, 4, 5],
  entries,
  Face,
  chapters: {
    goal: { icon: "trophy", colour: "var(--gold)" },
    setup: { icon: "home", prompts: "draft", reasons: "table-why-wealth table-why-ability" },
    round: { icon: "again" },
    resources: { icon: "good", prompts: "pay deal resources choose", reasons: "why-cannot_pay" },
    income: { icon: "chips" },
    turn: {
      icon: "person",
      prompts: "turn",
      reasons: "why-occupied why-no_captain why-no_worker why-no_effect why-used table-why-not-now",
    },
    following: { icon: "people", prompts: "follow mode" },
    "free-actions": { icon: "plus", prompts: "free reuse" },
    tracks: { icon: "chart", prompts: "track", reasons: "why-top why-level" },
    omni: { icon: "star", prompts: "action", reasons: "table-why-omni" },
    exploration: {
      icon: "explore",
      colour: "var(--phase-explore)",
      prompts: "explore move jump",
      reasons: "table-why-far table-why-fare table-why-no-route table-why-here table-why-no-wormhole",
    },
    outposts: {
      icon: "settle",
      colour: "var(--phase-explore)",
      prompts: "outpost",
      reasons: "why-built why-full why-none_left table-why-elsewhere",
    },
    pirates: { icon: "warning", colour: "var(--danger)", reasons: "why-pirates" },
    planets: { icon: "language", reasons: "why-no_outpost" },
    mining: { icon: "good", colour: "var(--good-rare)" },
    trade: { icon: "trade", colour: "var(--phase-trade)" },
    technology: { icon: "develop", prompts: "technology", reasons: "why-no_marker why-marked" },
    military: { icon: "military", colour: "var(--phase-settle)" },
    production: { icon: "produce", colour: "var(--phase-produce)" },
    politics: {
      icon: "flag",
      colour: "var(--phase-develop)",
      prompts: "mission waive",
      reasons: "why-log_full",
    },
    requirements: { icon: "check", reasons: "why-unmet why-no_crew" },
    senate: { icon: "law", colour: "var(--gold)", reasons: "why-seated why-no_seat table-why-office" },
    "clean-up": { icon: "clock" },
    scoring: { icon: "vp", colour: "var(--gold)" },
    abilities: { icon: "card" },
    "stand-ins": { icon: "info" },
  },
} satisfies GuideModule<Catalogue>;
