<!-- @component The tabs beside the galaxy: objectives, player sheets, technology, strategy cards and laws. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import type { IconName } from "../../../shared/icons";
  import Who from "../cards/Who.svelte";
  import MapString from "../form/MapString.svelte";
  import type { Play } from "../play.svelte";
  import Laws from "./Laws.svelte";
  import Objectives from "./Objectives.svelte";
  import Sheet from "./Sheet.svelte";
  import StrategyCards from "./StrategyCards.svelte";
  import TechTree from "./TechTree.svelte";

  const ICONS = {
    objectives: "flag",
    sheets: "people",
    technology: "develop",
    strategy: "cards",
    laws: "law",
  } satisfies Record<string, IconName>;
  type Tab = keyof typeof ICONS;

  let { play }: { play: Play } = $props();
  const id = $props.id();
  const tabs = Object.keys(ICONS) as Tab[];
  let tab = $state<Tab>("objectives");
  let picked = $state<number | null>(null);
  const seat = $derived(picked ?? play.seat ?? 0);

  function onkeydown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    tab = tabs.at((tabs.indexOf(tab) + step) % tabs.length) ?? tab;
    document.getElementById(`${id}-${tab}`)?.focus();
  }
</script>

<div class="side">
  <div class="bar">
    <div role="tablist" aria-label={t("ti4-panel-tabs")}>
      {#each tabs as it (it)}
        <button
          class="bare"
          role="tab"
          id="{id}-{it}"
          data-tab={it}
          aria-selected={it === tab}
          aria-controls={id}
          tabindex={it === tab ? 0 : -1}
          onclick={() => (tab = it)}
          {onkeydown}
        >
          <Icon name={ICONS[it]} size="1.15rem" />{t(`ti4-panel-tab-${it}`)}
        </button>
      {/each}
    </div>
    <button
      class="button quiet round"
      data-rules
      aria-label={t("ti4-panel-rules")}
      title={t("ti4-panel-rules")}
      onclick={() => play.look("rules")}
    >
      <Icon name="help" />
    </button>
  </div>
  {#key tab}
    <div {id} class="page" role="tabpanel" aria-labelledby="{id}-{tab}">
      {#if tab === "sheets" || tab === "technology"}
        <div class="seats" role="group" aria-label={t("ti4-panel-players")}>
          {#each play.view.players.keys() as it (it)}
            <button class="button" aria-pressed={it === seat} onclick={() => (picked = it)}>
              <Who {play} seat={it} bare={it !== seat} />
            </button>
          {/each}
        </div>
      {/if}
      {#if tab === "objectives"}
        <Objectives {play} />
        <MapString view={play.view} />
      {:else if tab === "sheets"}
        <Sheet {play} {seat} />
      {:else if tab === "technology"}
        <TechTree {play} {seat} />
      {:else if tab === "strategy"}
        <StrategyCards {play} />
      {:else}
        <Laws {play} />
      {/if}
    </div>
  {/key}
</div>

<style>
  .side {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }

  .bar {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  [role="tablist"] {
    display: flex;
    flex: 1;
  }

  [role="tab"] {
    display: grid;
    flex: auto;
    place-content: center;
    justify-items: center;
    min-width: var(--target);
    min-height: 3rem;
    color: var(--text-muted);
    font-size: 0.75rem;
    outline-offset: -3px;

    &:hover {
      color: var(--text);
    }

    &[aria-selected="true"] {
      color: var(--accent);
      box-shadow: inset 0 -3px var(--accent);
    }
  }

  .page {
    position: relative;
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    min-height: 0;
    padding: 0.6rem 0.35rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .seats {
    display: flex;
    gap: 0.2rem;

    & .button {
      flex: 1 0 var(--target);
      padding: 0 0.3em;
      font-size: 0.88rem;
    }

    & [aria-pressed="true"] {
      flex: 3 1 auto;
    }
  }
</style>
