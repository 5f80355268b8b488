import type { Decisions } from "../decision";
import Action from "./Action.svelte";
import AnnounceRetreat from "./AnnounceRetreat.svelte";
import Bombard from "./Bombard.svelte";
import Construct from "./Construct.svelte";
import Custodians from "./Custodians.svelte";
import Deploy from "./Deploy.svelte";
import Dice from "./Dice.svelte";
import Evacuate from "./Evacuate.svelte";
import Land from "./Land.svelte";
import LayTile from "./LayTile.svelte";
import Lose from "./Lose.svelte";
import Move from "./Move.svelte";
import Pick from "./Pick.svelte";
import Produce from "./Produce.svelte";
import Sustain from "./Sustain.svelte";

const BY_KIND = {
  abandon: Pick,
  action: Action,
  announce_retreat: AnnounceRetreat,
  bombard: Bombard,
  construct: Construct,
  custodians: Custodians,
  deploy: Deploy,
  dice: Dice,
  diplomacy: Pick,
  evacuate: Evacuate,
  extra_die: Pick,
  home_dock: Pick,
  land: Land,
  lay_tile: LayTile,
  lift: Pick,
  lose: Lose,
  move: Move,
  next_planet: Pick,
  produce: Produce,
  recall_token: Pick,
  retreat: Pick,
  space_cannon: Pick,
  sustain: Sustain,
  target: Pick,
};

export const decisions: Decisions = Object.fromEntries(
  Object.entries(BY_KIND).map(([kind, component]) => [kind, { component, column: true }]),
);
