import type { Decisions } from "../decision";
import Discard from "./Discard.svelte";
import Follow from "./Follow.svelte";
import GainTokens from "./GainTokens.svelte";
import Pay from "./Pay.svelte";
import PickCard from "./PickCard.svelte";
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

export const decisions: Decisions = {
  strategy_card: { component: PickStrategy, sheet: true },
  follow: Follow,
  buy_tokens: GainTokens,
  gain_token: GainTokens,
  redistribute: Redistribute,
  give_up_token: SpendTokens,
  spend_tokens: SpendTokens,
  ready: Ready,
  pay: Pay,
  speaker: PickPlayers,
  name_traders: PickPlayers,
  return_agenda: { component: ReturnAgendas, sheet: true },
  research: { component: Research, sheet: true },
  specialty: Specialty,
  score: Score,
  react: PickCard,
  return_secret: PickCard,
  discard: { component: Discard, sheet: true },
  vote: Vote,
  cast_votes: Vote,
  break_tie: Vote,
};
