/** tests/browser/test_transgalactica_logic.py plays games, and runs this on what the engine asked and told. */
import { describe as suite, expect, it, vi } from "vitest";
import { language, LANGUAGES } from "../../shared/i18n.svelte";
import type { GameEvent, Prompt } from "../../shell/game";
import { openBox } from "./box";
import { decide } from "./decisions/decide";
import type { Asked, Decision, Picks } from "./decisions/decision";
import { consult, type Answer } from "./decisions/plan";
import { advance } from "./motion/advance";
import { standing, standingObstacle } from "./remarks";
import { describe, describePrompt } from "./telling";
import { found, playerAt, type Catalogue, type GalaxyView } from "./view";

type Sequels = Record<string, { prompt: Prompt; sequels?: Sequels } | null>;
type Move = { prompt: Prompt; view: GalaxyView; sequels: Sequels; events: GameEvent[]; after: GalaxyView };

const path: string | undefined = import.meta.env.VITE_TRANSGALACTICA_TRANSCRIPT;

/** Every decision that some clicks lead to. */
function everyDecision(asked: Asked, picks: Picks = { choices: {} }, settled: string[] = []): Decision[] {
  const decision = decide(asked, picks);
  const further = (next: Picks, now: string) => everyDecision(asked, next, [...settled, now]);
  const slot = ["thing", "target"].find((it) => !settled.includes(it));
  if (slot) {
    const keys = [...decision.offers].flatMap(([key, offer]) => (offer.slot === slot ? key : []));
    return [undefined, ...keys].flatMap((key) => further({ ...picks, [slot]: key }, slot));
  }
  const group = decision.groups.find(({ name }) => !settled.includes(name));
  if (!group) return [decision];
  return group.choices.flatMap(({ id }) =>
    further({ ...picks, choices: { ...picks.choices, [group.name]: id } }, group.name),
  );
}

/** The answers that the engine would never ask for. It skips a mode or a payment that has one answer. */
function unused(plan: readonly Answer[], next: Sequels[string] | undefined): readonly Answer[] {
  const needed = plan.filter(({ kind }) => kind !== "mode" && kind !== "pay");
  if (!next) return next === null ? needed : [];
  const { option, rest } = consult(plan, next.prompt);
  if (option) return next.sequels ? unused(rest, next.sequels[option]) : [];
  if (rest.length) return [];
  return plan.some(({ kind }) => kind === next.prompt.kind) ? plan : needed;
}

/** A step may be paid or free, and either of two ships at a planet will do. */
const gist = (option: string) => option.replace(/^(move|drift|warp|jump):\d/, "fly");

function seen({ players, sites, missions, senate, stacks, order, placements, stage }: GalaxyView) {
  const shown = players.map((it) => {
    const { ore, energy, alien, credit, markers, levels, ships, outposts, technologies, pirates, mining } =
      it;
    const { missions, completed, tokens, spent, fleet_unlocked, ability, score } = it;
    const held = { missions, completed, tokens, spent, fleet_unlocked, ability, vp: score.track };
    return {
      ore,
      energy,
      alien,
      credit,
      markers,
      levels,
      ships,
      outposts,
      technologies,
      pirates,
      mining,
      held,
    };
  });
  const rows = missions.map((it) => it.toSorted());
  return { shown, sites, rows, senate, stacks, order, placements: stage === "actions" ? placements : [] };
}

suite.runIf(path)("played games", { timeout: 0 }, async () => {
  if (!path) return;
  // Read as a file, since Vite is slow to make a module of so much. The client has no types for Node.
  const { readFileSync } = await import(/* @vite-ignore */ `node:${"fs"}`);
  const { catalogue, moves }: { catalogue: Catalogue; moves: Move[] } = JSON.parse(
    readFileSync(path, "utf8"),
  );
  const box = openBox(catalogue);
  const nameOf = (seat: number) => `P${seat}`;

  const known = { en: new Map<Move, Decision[]>(), pl: new Map<Move, Decision[]>() };

  function decisionsAt(move: Move): Decision[] {
    const { view, prompt } = move;
    const { seat, quotes } = found(view.me, "a seat");
    const decisions =
      known[language.current].get(move) ??
      everyDecision({ box, view, me: playerAt(view, seat), quotes, prompt });
    known[language.current].set(move, decisions);
    return decisions;
  }

  it("offers every option, and nothing else", () => {
    for (const move of moves) {
      const decisions = decisionsAt(move);
      const { options } = move.prompt;
      const firsts = decisions.flatMap(({ answers: [first], decline }) =>
        [first?.option ?? [], decline?.option ?? []].flat(),
      );
      const steppers = Object.keys(decisions[0]?.bundles?.all ?? {});
      expect(firsts.filter((it) => !options.includes(it))).toEqual([]);
      const ends = decisions.flatMap(({ route }) => route.map(({ to }) => `fly:${to}`));
      const offered = new Set([...firsts.map(gist), ...steppers, ...ends]);
      expect(
        options.filter((it) => !offered.has(gist(it))),
        JSON.stringify(move.prompt),
      ).toEqual([]);
    }
  });

  it("plans only what the engine goes on to ask", () => {
    for (const move of moves) {
      const plans = decisionsAt(move).map(({ answers }) => answers);
      const idle = plans.filter(([first, ...rest]) => unused(rest, move.sequels[first?.option ?? ""]).length);
      expect(idle).toEqual([]);
    }
  });

  it("arrives by the events at the engine's own view", () => {
    for (const { view, events, after } of moves.filter((it) => it.view.stage !== "draft")) {
      const shown = { ...events.reduce(advance, view), stage: after.stage };
      expect(seen(shown), JSON.stringify(events)).toEqual(seen(after));
    }
  });

  it.each(LANGUAGES)("has words for everything in %s", (tongue) => {
    const error = vi.spyOn(console, "error");
    language.current = tongue;
    for (const [at, move] of moves.entries()) {
      const { view, prompt, events } = move;
      const telling = { catalogue, seat: view.me?.seat ?? null, nameOf };
      const decisions = decisionsAt(move);
      const spots = Object.keys(at % 25 ? {} : (catalogue.help.en ?? {})).map((ref) => ({ ref, seat: 0 }));
      const words = [
        describePrompt(prompt, telling),
        ...events.filter(({ key }) => key !== "standings").map((it) => describe(it, telling)?.text),
        ...decisions.flatMap(({ label, detail, groups }) => [
          label,
          detail,
          ...groups.flatMap((it) => it.choices.map((choice) => choice.label)),
        ]),
        ...spots.flatMap((it) => [
          standingObstacle({ box, view, nameOf }, it),
          ...standing({ box, view, nameOf }, it),
        ]),
      ];
      expect(words.filter((it) => it && /[_{}]|undefined|\bnone\b|NaN/.test(it))).toEqual([]);
      const mute = [...(decisions[0]?.offers ?? [])].filter(
        ([, { state, why }]) => state === "barred" && !why,
      );
      expect(mute, JSON.stringify(prompt)).toEqual([]);
    }
    expect(error).not.toHaveBeenCalled();
  });
});
