<!-- @component The factions that are still free, beside the sheet of the one in hand. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Emblem from "../../art/Emblem.svelte";
  import Name from "../../cards/Name.svelte";
  import Spread from "../../cards/Spread.svelte";
  import FactionSheet from "../../panels/FactionSheet.svelte";
  import { factionName, factionTitle } from "../../words";
  import type { DecisionProps } from "../decision";
  import Another from "./Another.svelte";
  import { asking, OneCard } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const pick = new OneCard(asked, () => ["faction"]);
  const faction = $derived(play.catalogue.factions[pick.id ?? ""]);

  asking(asked, () => ({
    batch: pick.batch,
    label: t("ti4-panel-pick"),
    detail: faction && factionTitle(faction.id),
  }));
</script>

<Stack>
  {#if play.phone.current && faction}<Another onclick={() => (pick.id = null)} />{:else}<Spread
      width="6.4rem"
    >
      {#each Object.keys(play.catalogue.factions) as id (id)}
        {const free = $derived(pick.ids.includes(id))}
        {const holder = $derived(play.view.players.findIndex((it) => it.faction === id))}
        {#if free || holder >= 0}
          <button
            class="button"
            data-option="faction:{id}"
            aria-pressed={pick.id === id}
            disabled={!free}
            onclick={() => (pick.id = id)}
          >
            <Emblem faction={id} seat={free ? null : holder} />{factionName(id)}
          </button>
        {/if}
      {/each}
    </Spread>{/if}
  <div class="sheet">
    {#if faction}<h2><Name id={faction.id} inline /></h2>
      <FactionSheet {play} {faction} />
    {:else}
      <p>{t("ti4-panel-pick-to-read")}</p>
    {/if}
  </div>
</Stack>

<style>
  .button[aria-pressed="true"] {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--gold);
  }

  .button {
    gap: 0.35em;
    justify-content: start;
    padding: 0 0.45em;
    font-size: 0.88rem;
    font-stretch: 80%;
  }

  .sheet {
    display: grid;
    gap: 0.6rem;
    align-content: start;
  }

  /* Room for the longest sheet, so that the list stays under the pointer. */
  @media (width >= 900px) {
    .sheet {
      min-height: calc(100dvh - 21rem);
    }
  }

  h2 {
    margin-top: 0.4rem;
    font-size: 1.25rem;
  }

  p {
    color: var(--text-muted);
    text-align: center;
  }
</style>
