import type { Component } from "svelte";
import type { DecisionProps, Decisions } from "../decision";
import Discard from "./Discard.svelte";
import Follow from "./Follow.svelte";
import GainTokens from "./GainTokens.svelte";
import Pay from "./Pay.svelte";
import PickCard from "./PickCard.svelte";
import PickFaction from "./PickFaction.svelte";
import PickPlayers from "./PickPlayers.svelte";
import PickStrategy from "./PickStrategy.svelte";
import Ready from "./Ready.svelte";
import Redistribute from "./Redistribute.svelte";
import Research from "./Research.svelte";
import ReturnAgendas from "./ReturnAgendas.svelte";
import Score from "./Score.svelte";
import Specialty from "./Specialty.svelte";
import SpendTokens from "./SpendTokens.svelte";
import Vote from "./Vote.svelte";

/** Beside the map, which so keeps its size. A reaction stays in the tray, as a battle may need that room. */
const beside = (component: Component<DecisionProps>) => ({ component, column: true });

export const decisions: Decisions = {
  faction: { component: PickFaction, sheet: true },
  strategy_card: { component: PickStrategy, sheet: true },
  follow: beside(Follow),
  buy_tokens: beside(GainTokens),
  gain_token: beside(GainTokens),
  redistribute: beside(Redistribute),
  give_up_token: beside(SpendTokens),
  spend_tokens: beside(SpendTokens),
  ready: beside(Ready),
  pay: beside(Pay),
  speaker: beside(PickPlayers),
  name_traders: beside(PickPlayers),
  return_agenda: { component: ReturnAgendas, sheet: true },
  research: { component: Research, sheet: ({ options }) => !options.includes("tokens") },
  specialty: beside(Specialty),
  score: beside(Score),
  react: PickCard,
  return_secret: beside(PickCard),
  discard: { component: Discard, sheet: true },
  vote: beside(Vote),
  cast_votes: beside(Vote),
  break_tie: beside(Vote),
};
