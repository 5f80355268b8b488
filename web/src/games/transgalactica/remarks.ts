/** What can be said of a piece as the game stands, beyond its help. */
import { list } from "../../shared/i18n.svelte";
import type { Box } from "./box";
import type { Spot } from "./play.svelte";
import {
  nodeOf,
  planetRef,
  playerAt,
  split,
  type Earnings,
  type GalaxyView,
  type PlayerView,
  type Ref,
  type Requirement,
} from "./view";
import { amountsText, helpOf, ui, whyNot } from "./words";

interface Scene {
  box: Box;
  view: GalaxyView;
  nameOf(seat: number): string;
}

const seatsWhere = (view: GalaxyView, test: (player: PlayerView) => boolean): number[] =>
  view.order.filter((seat) => test(playerAt(view, seat)));

export const holdersOf = (view: GalaxyView, technology: string): number[] =>
  seatsWhere(view, (it) => it.technologies.includes(technology));

export const signed = (count: number): string => (count < 0 ? `−${-count}` : `+${count}`);

/** Why the viewer could not have it, even in the right action. */
export function standingObstacle({ box, view }: Scene, { ref, key }: Spot): string | undefined {
  if (!view.me || view.stage === "over" || key === null) return undefined;
  const [{ quotes }, [sort, id]] = [view.me, split(key ?? ref)];
  switch (sort) {
    case "technology":
      return quotes.technologies[id]?.reason === "marked" ? undefined : whyNot(quotes.technologies[id]);
    case "mission": {
      const quote = quotes.missions[id];
      return whyNot(view.missions.flat().includes(id) ? quote?.taking : quote?.completing.obstacle);
    }
    case "decree":
      return whyNot(quotes.decrees[id]?.obstacle);
    case "token":
      return whyNot(quotes.tokens[id]);
    case "reserve":
      return whyNot(quotes.reserve[id]);
    case "planet": {
      const site = quotes.sites[nodeOf(view, id) ?? ""];
      if (site?.building?.reason !== "built") return whyNot(site?.building);
      return box.planet(id).type === "action" ? whyNot(site.visiting) : undefined;
    }
    default:
      return undefined;
  }
}

export function earningsText({ total, others }: Earnings, box: Box): string {
  const sources = [...new Set(others.map(({ source }) => helpOf(box.catalogue, source).label))];
  return ui("earnings", { amounts: amountsText(total), others: sources.length ? list(sources) : null });
}

/** Sentences for what the piece shows in figures and marks. */
export function standing({ box, view, nameOf }: Scene, { ref, seat }: Spot): string[] {
  const [sort, id] = split(ref);
  const owner = view.players[seat ?? -1];
  const who = (key: string, seats: readonly number[]) =>
    seats.length ? [ui(key, { names: list(seats.map(nameOf)) })] : [];
  const placed = (role: string, space: string | undefined) =>
    view.placements.filter((it) => it.role === role && it.space === space).map((it) => it.seat);
  const each = (key: string, figure: (player: PlayerView) => string) => {
    const figures = view.order.map((it) => `${nameOf(it)} ${figure(playerAt(view, it))}`);
    return ui(key, { figures: figures.join(", ") });
  };
  switch (sort === "board" || sort === "phase" ? ref : sort) {
    case "action": {
      const token =
        id === "mining" && view.mining_token && helpOf(box.catalogue, `mining:${view.mining_token}`);
      return [
        ...who("captain-of", placed("main", id)),
        ...who("followers", placed("follow", id)),
        ...(token ? [ui("mining-token", { token: token.name })] : []),
      ];
    }
    case "planet": {
      const node = nodeOf(view, id) ?? "";
      const wormhole = box.chart(view.players.length).nodes.some((it) => it.id === node && it.wormhole);
      const [way] = (view.me?.quotes.sites[node]?.ways ?? []).toSorted(
        (a, b) => a.path.length - b.path.length,
      );
      return [
        ...who(
          "outposts-of",
          seatsWhere(view, (it) => it.outposts.includes(node)),
        ),
        ...who(
          "ships-of",
          seatsWhere(view, (it) => it.ships.includes(node)),
        ),
        ...who("worker-of", placed("planet", node)),
        ...(wormhole ? [ui("has-wormhole")] : []),
        ...(way?.path.length ? [ui("distance", { steps: way.path.length, energy: way.energy })] : []),
      ];
    }
    case "track":
      return [
        each("levels", (it) => String(it.levels[id])),
        ...(id === "military" ? [each("military-now", (it) => signed(it.military_vp))] : []),
      ];
    case "technology":
      return who("marked-by", holdersOf(view, id));
    case "office":
      return who("seated", view.senate[id]?.seats ?? []);
    case "decree":
      return who("seated", Object.values(view.senate).find((it) => it.decree === id)?.seats ?? []);
    case "goal": {
      const score = view.me?.goals[id];
      return score ? [ui("goal-now", { vp: score.vp + score.bonus })] : [];
    }
    case "board:rounds":
      return [
        ui("round-of", { round: view.round, rounds: view.options.rounds }),
        ...(view.round < view.options.rounds ? who("next-order", view.next_order) : []),
      ];
    case "board:mining":
      return owner ? [ui("mines", { earnings: earningsText(owner.mines, box) })] : [];
    case "board:crew":
      return owner ? [ui("workers", { ...owner.workers, crew: owner.workers.ready_crew })] : [];
    case "board:outposts":
      return owner ? [ui("outposts-built", { count: owner.outposts.length, harvest: owner.harvest })] : [];
    case "phase:income":
      if (view.round === view.options.rounds) return [ui("no-more-income")];
      return owner ? [ui("next-income", { earnings: earningsText(owner.income, box) })] : [];
    default:
      return [];
  }
}

/** The smaller pieces that lie on it. */
export function lyingOn({ view }: Scene, { ref, seat, beside }: Spot): Ref[] {
  if (beside) return beside;
  const [sort, id] = split(ref);
  const owner = view.players[seat ?? -1];
  const stacked = (prefix: string) =>
    Object.entries(view.stacks).flatMap(([key, tokens]) =>
      key.startsWith(prefix) && tokens[0] ? `token:${tokens[0]}` : [],
    );
  const refs = (kind: string, ids: readonly (string | null | undefined)[] = []) =>
    ids.flatMap((it) => (it ? `${kind}:${it}` : []));
  if (sort === "planet") {
    const site = view.sites[nodeOf(view, id) ?? ""];
    return [...refs("pirate", [site?.pirate]), ...refs("token", [site?.token])];
  }
  if (ref === "track:trade") return refs("fleet", owner?.fleet.slice(owner.fleet_unlocked));
  if (sort === "track") return stacked(`${id}:`);
  if (ref === "board:rounds") return stacked("round:");
  if (ref === "board:mining") return refs("mining", owner?.mining);
  if (ref !== "board:income") return [];
  return [...refs("pirate", owner?.pirates), ...refs("fleet", owner?.fleet.slice(0, owner.fleet_unlocked))];
}

type Count = Pick<Requirement, "count" | "track" | "colour" | "type" | "trade_requirement">;

/** The viewer's pieces that a goal, a decree or a mission counts. */
export function countedBy({ box, view }: Scene, ref: Ref): Ref[] {
  const [sort, id] = split(ref);
  if (!view.me) return [];
  const me = playerAt(view, view.me.seat);
  const flat = (it: Requirement): Count[] => (it.any_of.length ? it.any_of.flatMap(flat) : [it]);
  const requires = sort === "mission" || sort === "decree" ? box[sort](id).requires.flatMap(flat) : [];
  return [...requires, ...(sort === "goal" ? box.goal(id).lines : [])].flatMap((what: Count) => {
    if (what.track) return `track:${what.track}`;
    if (what.count === "technologies") return me.technologies.map((it) => `technology:${it}`);
    if (what.count === "pirates") return "board:income";
    if (!["outposts", "distinct_colours", "same_colour"].includes(what.count ?? "")) return [];
    return me.outposts
      .map((node) => planetRef(view, node))
      .filter((it) => {
        const { colours, type, slots } = box.planet(split(it)[1]);
        if (what.colour ? !colours.includes(what.colour) : what.count !== "outposts" && !colours.length)
          return false;
        return (!what.type || what.type === type) && (!what.trade_requirement || slots.some(Boolean));
      });
  });
}
