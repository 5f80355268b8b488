<!-- @component Any card or ability with its whole text, which needs no table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../shared/i18n.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import type { Catalogue } from "../view";
  import Amount from "./Amount.svelte";
  import Card from "./Card.svelte";
  import type { Choice } from "./choice";
  import { deckOf } from "./decks";
  import Initiative from "./Initiative.svelte";
  import Prerequisites from "./Prerequisites.svelte";
  import { cardText, type Part } from "./texts";
  import UnitStats from "./UnitStats.svelte";

  interface Props extends Choice {
    catalogue: Catalogue;
    id: string;
    errata?: boolean;
    /** In place of its usual badge. */
    corner?: Snippet;
    /** The parts of its text to show. */
    parts?: readonly Part[];
    /** Stands at the card's foot. */
    children?: Snippet;
  }

  let { catalogue, id, errata = true, corner, parts, children, ...given }: Props = $props();
  const { strategy_cards, objectives, agendas, technologies, units } = $derived(catalogue);
  const { color, kind } = $derived(deckOf(catalogue, id));
  /** A law in force shows only what was voted for. */
  const labelled = $derived(!parts || id in strategy_cards);
  const shown = $derived<readonly Part[]>(
    parts ?? (id in strategy_cards ? ["primary", "secondary"] : ["timing", "help", "for", "against"]),
  );
</script>

<Card {id} {color} {kind} {...given}>
  {#snippet badge()}
    {#if corner}{@render corner()}{:else if strategy_cards[id]}
      <Initiative number={strategy_cards[id].initiative} size="1.9em" />
    {:else if objectives[id]}
      <Amount sign="points" value={objectives[id].points} />
    {:else if technologies[id]}
      <Prerequisites technology={technologies[id]} />
    {:else if units[id]}
      <UnitIcon piece={units[id].type} size="2em" />
    {/if}
  {/snippet}
  {#if agendas[id] && agendas[id].vote !== "for_against"}
    <p><b>{t(`ti4-vote-${agendas[id].vote}`)}</b></p>
  {/if}
  {#each shown as part (part)}
    {const text = $derived(cardText(part, id, errata))}
    {#if text && part === "timing"}
      <p><b>{text}</b></p>
    {:else if text && (part === "help" || !labelled)}
      <p>{text}</p>
    {:else if text}
      <p><b>{t(`ti4-panel-${part}`)}:</b> {text}</p>
    {/if}
  {/each}
  {#if units[id]}<UnitStats unit={units[id]} />{/if}
  {#if children}<div class="foot">{@render children()}</div>{/if}
</Card>

<style>
  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.7em;
    align-items: center;
    margin-top: auto;

    &:not(:has(*)) {
      display: none;
    }
  }
</style>
