/** The view just after an event, as far as the eye follows it. "?" tiles and goals wait for the server's view. */
import type { GameEvent, Telling } from "../../../shell/game";
import { read, type SeatEvent } from "../events";
import {
  playerAt,
  spacesOf,
  tileOf,
  type Catalogue,
  type FrontiersView,
  type Good,
  type PlayerView,
} from "../view";

const without = (ids: string[], gone: readonly string[]) => ids.filter((id) => !gone.includes(id));

/** Changes one seat and the supplies, in a view that is already a copy. */
function act(view: FrontiersView, player: PlayerView, event: SeatEvent, catalogue: Catalogue): void {
  const put = (world: string, kind: Good) => player.goods.push({ world, kind, price: null });
  const take = (worlds: string[]) =>
    (player.goods = player.goods.filter(({ world }) => !worlds.includes(world)));
  /** A tile enters the empire or, with -1, leaves it. */
  function place(id: string, sign = 1): void {
    const tile = tileOf(catalogue, id);
    const row = tile.type === "development" ? "developments" : "colonies";
    player[row] = sign > 0 ? [...without(player[row], [id]), id] : without(player[row], [id]);
    player.explored = without(player.explored, [id]);
    player.colonists -= sign * tile.colonists;
    player.spaces += row === "developments" ? sign * spacesOf(tile) : 0;
    player.score.total += sign * tile.vp;
    if (sign < 0) take([id]);
  }

  switch (event.key) {
    case "home":
      place(event.world);
      player.colonists += 1;
      view.colonists -= 1;
      break;
    case "selected": {
      const disc = view.track.find(({ selected }) => selected === null);
      if (disc) disc.selected = event.action;
      Object.assign(view, { stage: "action", action: event.action, offer: [] });
      for (const other of view.players) Object.assign(other, { used: [], temporary_military: 0 });
      break;
    }
    case "moved": {
      const from = view.track.findLastIndex(({ selected }) => selected !== null);
      view.track.splice(event.place - 1, 0, ...view.track.splice(from, 1));
      break;
    }
    case "gained":
    case "paid": {
      const sign = event.key === "paid" ? -1 : 1;
      player.credits += sign * event.credits;
      player.colonists += sign * event.colonists;
      view.colonists -= sign * event.colonists;
      player.chips += event.vp;
      player.score.total += event.vp;
      view.pool -= event.vp;
      if (view.action === "produce" && event.tile === null) view.produce_credits = 0;
      break;
    }
    case "recruited":
      player.colonists += event.colonists;
      view.colonists -= event.colonists;
      break;
    case "explored":
      player.explored.push(event.world);
      view.offer = without(view.offer, [event.world]);
      break;
    case "drew":
      player.explored.push(...event.worlds);
      break;
    case "discarded":
      player.explored = without(player.explored, event.worlds);
      break;
    case "developed":
      place(event.tile);
      player.credits -= event.price;
      view.market[event.tile] = (view.market[event.tile] ?? 1) - 1;
      break;
    case "settled":
    case "conquered":
      place(event.world);
      player.credits -= event.price;
      break;
    case "replaced":
      place(event.old, -1);
      place(event.world);
      break;
    case "gave_up":
      place(event.tile, -1);
      break;
    case "windfall":
      put(event.world, event.good);
      break;
    case "produced":
      event.goods.forEach((kind, at) => put(event.worlds[at] ?? "", kind));
      break;
    case "sold":
      take([event.world]);
      player.credits += event.price;
      break;
    case "consumed":
    case "spent_goods":
      take(event.worlds);
      break;
    case "boosted":
      player.temporary_military += event.military;
      break;
    case "goal_kept":
      view.goal_holder = event.seat;
      if (view.me) Object.assign(view.me, { drawn_goals: [], hidden_goal: event.goal ?? null });
      break;
    case "goal_revealed":
      view.goals.push(event.goal);
      break;
    case "stocked_good":
      take([event.world]);
      player.stockpile.goods.push(event.good);
      break;
    case "stocked_world":
      player.explored = without(player.explored, [event.world]);
      player.stockpile.worlds.push(event.world);
      break;
    case "stocked_credits":
      player.credits -= event.credits;
      player.stockpile.credits += event.credits;
  }
}

export function advance(
  before: FrontiersView,
  told: GameEvent,
  { catalogue }: Telling<Catalogue>,
): FrontiersView {
  const [view, event] = [structuredClone(before), read(told)];
  if ("seat" in event) act(view, playerAt(view, event.seat), event, catalogue);
  else if (event.key === "offered") view.offer = event.worlds;
  else if (event.key === "produce_passed_over") view.produce_credits = event.credits;
  else if (event.key === "last_round") view.endings.push(event.ending);
  else if (event.key === "round") {
    const track = view.track.map(({ seat }) => ({ seat, selected: null }));
    Object.assign(view, { round: event.round, stage: "select", action: null, offer: [], track });
  }
  const readings: Record<string, number> = {
    developments: Math.max(...view.players.map(({ spaces }) => spaces)),
    colonies: Math.max(...view.players.map(({ colonies }) => colonies.length)),
    colonists: view.colonists,
    pool: Math.max(0, view.pool),
  };
  for (const meter of view.meters) {
    Object.assign(meter, { now: readings[meter.ending], triggered: view.endings.includes(meter.ending) });
  }
  return view;
}
