/** The view just after an event, as far as the eye follows it. The server's own view takes over at a frame's end. */
import type { GameEvent } from "../../../shell/game";
import {
  ITEMS,
  type Action,
  type GalaxyView,
  type Item,
  type Placement,
  type PlayerView,
  type Worker,
} from "../view";

function without<T>(items: readonly T[], item: T): T[] {
  const at = items.indexOf(item);
  return items.filter((_, index) => index !== at);
}

/** Every argument that is read here, by the name that the events give it. */
type Told = Record<
  | "ability"
  | "decree"
  | "mining"
  | "mission"
  | "node"
  | "office"
  | "origin"
  | "pirate"
  | "source"
  | "technology"
  | "token"
  | "track",
  string
> &
  Record<Item | "level" | "round" | "seat" | "ship" | "slot" | "vp", number> &
  Record<"row" | "tokens" | "wealth", string[]> & {
    action: Action;
    crew: boolean;
    order: number[];
    resource: Item;
    returned: string | null;
    worker?: Worker;
  };

function place(view: GalaxyView, player: PlayerView, placement: Placement): void {
  const { workers } = player;
  view.placements.push(placement);
  player.passed = false;
  if (placement.worker === "captain") workers.captains--;
  else if (placement.worker === "crew") workers.ready_crew--;
  else workers.ready_lieutenant = false;
}

function enlist({ workers }: PlayerView, count: number): void {
  workers.crew += count;
  workers.ready_crew += count;
}

function beginRound(view: GalaxyView, round: number): void {
  Object.assign(view, { round, placements: [], active: null, following: null });
  for (const player of view.players) {
    const { workers } = player;
    player.passed = false;
    workers.captains = view.options.captains;
    workers.ready_crew = workers.crew;
    workers.ready_lieutenant = workers.lieutenant;
  }
}

function takeToken(view: GalaxyView, player: PlayerView, { token, source }: Told): void {
  const [sort, id = ""] = source.split(":");
  const stack =
    sort === "track" ? `${id}:${player.levels[id]}` : source === "board:rounds" && `round:${view.round}`;
  if (stack) view.stacks[stack] = view.stacks[stack]?.slice(1) ?? [];
  player.tokens.push(token);
}

function applyTo(view: GalaxyView, player: PlayerView, key: string, told: Told): void {
  const { seat, worker = "captain", node } = told;
  const site = view.sites[node];
  switch (key) {
    case "gained":
    case "paid":
    case "military":
      for (const it of ITEMS) player[it] += (key === "paid" ? -1 : 1) * (told[it] ?? 0);
      player.score.track += told.vp ?? 0;
      break;
    case "exchanged":
      player.credit--;
      player[told.resource]++;
      break;
    case "wealth_drafted":
      player.wealth = told.wealth;
      view.wealth_offer = view.wealth_offer.filter((it) => it.join() !== told.wealth.join());
      break;
    case "ability_drafted":
      player.ability = told.ability;
      view.ability_offer = without(view.ability_offer, told.ability);
      break;
    case "placed":
      Object.assign(view, { active: seat, following: null });
      return place(view, player, { seat, worker, role: "main", space: told.action });
    case "followed":
      return place(view, player, { seat, worker, role: "follow", space: told.action });
    case "sent":
    case "private":
      Object.assign(view, { active: seat, following: null });
      return place(view, player, { seat, worker, role: site ? "planet" : "private", space: node ?? "omni" });
    case "passed":
      Object.assign(view, { active: seat, following: null });
      player.passed = true;
      break;
    case "advanced":
      player.reach[told.track] = (player.reach[told.track] ?? 0) + 1;
      player.levels[told.track] = told.level;
      break;
    case "marker_gained":
      player.markers++;
      break;
    case "fleet_unlocked":
      player.fleet_unlocked++;
      break;
    case "mobilized":
      player.workers.pods--;
      return enlist(player, 1);
    case "token_gained":
      return takeToken(view, player, told);
    case "token_used": {
      const pile = told.origin === "hand" ? "tokens" : told.origin === "reserve" ? "reserve" : "spent";
      player[pile] = without(player[pile], told.token);
      if (pile !== "spent") player.spent.push(told.token);
      break;
    }
    case "mining_gained":
      player.mining.push(told.mining);
      view.mining_token = null;
      break;
    case "moved":
      player.ships[told.ship] = node;
      break;
    case "fought":
      player.pirates.push(told.pirate);
      if (site) site.pirate = null;
      break;
    case "built":
      player.outposts.push(node);
      if (told.crew) enlist(player, -1);
      if (site) [site.outposts[told.slot], site.token] = [seat, null];
      break;
    case "marked":
      player.markers--;
      player.technologies.push(told.technology);
      break;
    case "mission_taken":
      player.missions = [...player.missions.filter((it) => it !== told.returned), told.mission];
      view.missions = view.missions.map((row) =>
        row.flatMap((it) => (it === told.mission ? (told.returned ?? []) : it)),
      );
      break;
    case "mission_completed":
      player.missions = without(player.missions, told.mission);
      player.completed.push(told.mission);
      break;
    case "senate":
      view.senate[told.office] = {
        decree: told.decree,
        seats: [...(view.senate[told.office]?.seats ?? []), seat],
      };
      return enlist(player, -1);
  }
}

export function advance(before: GalaxyView, { key, args }: GameEvent): GalaxyView {
  const told = args as Told;
  const view = structuredClone(before);
  const player = view.players[told.seat];
  if (player) applyTo(view, player, key, told);
  else if (key === "round") beginRound(view, told.round);
  else if (key === "priority") view.order = told.order;
  else if (key === "mining_shown") view.mining_token = told.mining;
  else if (key === "mission_shown") {
    view.missions = view.missions.map((row) => (row.some((it) => told.row.includes(it)) ? told.row : row));
  }
  return view;
}
