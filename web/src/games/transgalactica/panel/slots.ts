/** The rows of spaces on a control panel. */
import type { Box } from "../box";
import { spellEffects, type Glyph } from "../signs/spell";
import type { GalaxyView, PlayerView, Ref, Worker } from "../view";

export interface Slot {
  /** What it takes: a politics level, or ore. */
  need?: Glyph[];
  token?: Ref;
  /** What an empty slot is for. */
  outline?: Glyph;
  figure?: Worker | "outpost";
  /** The figure is away at work, and still takes up its space. */
  away?: boolean;
  reward?: Glyph[];
  income?: Glyph[];
  /** It pays now, or will as soon as it is filled. */
  live: boolean;
}

function gated(player: PlayerView, needs: number[], sort: string, tokens: string[], outline: Glyph): Slot[] {
  return needs.map((need, at) => ({
    need: need ? [{ sign: "politics", after: String(need) }] : undefined,
    token: tokens[at] && `${sort}:${tokens[at]}`,
    outline,
    live: need <= (player.reach.politics ?? 0),
  }));
}

export function miningSlots({ panel }: Box, player: PlayerView): Slot[] {
  return gated(player, panel.mining_track.needs_politics, "mining", player.mining, { sign: "mining" });
}

export function incomeSlots({ panel: { income_track: track } }: Box, player: PlayerView): Slot[] {
  const fleet = player.fleet.slice(0, player.fleet_unlocked);
  return [
    ...gated(player, track.pirate_slots_need_politics, "pirate", player.pirates, { sign: "pirate" }),
    ...gated(player, track.fleet_slots_need_politics, "fleet", fleet, { sign: "trade" }),
  ];
}

export function outpostSlots({ panel }: Box, player: PlayerView): Slot[] {
  return panel.outposts.spaces.map(({ ore, reward, income }, at) => {
    const built = at < player.outposts.length;
    return {
      need: ore && !built ? [{ sign: "ore", after: String(ore) }] : undefined,
      figure: built ? undefined : "outpost",
      outline: income.length ? undefined : { sign: "outpost" },
      reward: built ? [] : spellEffects(reward),
      income: spellEffects(income),
      live: built,
    };
  });
}

export function crewSlots({ panel }: Box, { workers }: PlayerView, { options }: GalaxyView): Slot[] {
  const captains = Array.from({ length: options.captains }, (_, at): Slot => {
    return { figure: "captain", away: at >= workers.captains, live: false };
  });
  const aboard: Slot[] = Array.from({ length: workers.crew }, (_, at) => {
    return { figure: "crew", away: at >= workers.ready_crew, live: false };
  });
  if (workers.lieutenant)
    aboard.unshift({ figure: "lieutenant", away: !workers.ready_lieutenant, live: false });
  const empty = panel.crew.spaces.slice(aboard.length);
  const third = options.captains < 3 ? [panel.crew.empty_third_captain_income].filter((it) => it.length) : [];
  const paying = (income: Parameters<typeof spellEffects>[0]): Slot => ({
    income: spellEffects(income),
    live: true,
  });
  return [...captains, ...third.map(paying), ...aboard, ...empty.map((it) => paying(it.income_if_empty))];
}
