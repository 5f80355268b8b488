<!-- @component How a card stands in this game: who has it, and what keeps the viewer from it. -->
<script lang="ts">
  import { list, t } from "../../../shared/i18n.svelte";
  import RuleLink from "../../../shell/guide/RuleLink.svelte";
  import { cardName } from "../cards/texts";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import Scorers from "./Scorers.svelte";
  import { branches, lacking } from "./tree";

  let { play, id }: { play: Play; id: string } = $props();
  const { technologies, action_cards, objectives } = $derived(play.catalogue);
  const holders = $derived(
    [...play.view.players.entries()].filter(([, it]) =>
      [...it.technologies, ...it.strategy_cards].includes(id),
    ),
  );
  const missing = $derived(
    technologies[id] && play.me?.researchable.includes(id)
      ? lacking(technologies[id], branches(play.catalogue, play.me))
      : [],
  );
  const why = $derived(play.cards?.glowing.includes(id) ? undefined : play.cards?.why?.(id));
</script>

{#if id in objectives}<Scorers {play} {id} />{/if}
{#each holders as [seat] (seat)}<Who {play} {seat} />{/each}
{#if action_cards[id]}
  {const discarded = $derived(play.view.action_discards.filter((it) => it === id).length)}
  <small>{t("ti4-panel-copies", { count: action_cards[id].copies, discarded })}</small>
{/if}
{#if missing.length}<span>
    {t("ti4-panel-lacking", { colors: list(missing.map(cardName)) })}
    <RuleLink section="technology" />
  </span>{/if}
{#if why}<span>{why} <RuleLink {why} prompt={play.session.prompt?.kind} /></span>{/if}

<style>
  small {
    color: var(--text-muted);
  }

  span {
    width: 100%;
    color: var(--gold);
  }
</style>
