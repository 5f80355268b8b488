<!-- @component A kind of structure, and then its planet. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import UnitIcon from "../../art/UnitIcon.svelte";
  import type { DecisionProps } from "../decision";
  import { objectsOf } from "../options";
  import Pick from "./Pick.svelte";

  const TOKEN_ONLY = "system:";

  let { play, prompt }: DecisionProps = $props();
  const kinds = $derived([
    ...objectsOf(prompt, "build").map((unit) => ({ start: `build:${unit}:`, unit })),
    ...(objectsOf(prompt, "system").length ? [{ start: TOKEN_ONLY, unit: null }] : []),
  ]);
  let own = $state<string>();
  const kind = $derived(own ?? kinds[0]?.start ?? "");
</script>

<div class="kinds">
  {#each kinds as { start, unit } (start)}
    <button class="button" aria-pressed={start === kind} onclick={() => (own = start)}>
      {#if unit}<UnitIcon piece={unit} seat={play.seat} />{/if}
      {unit ? play.name(unit) : t("ti4-board-token-only")}
    </button>
  {/each}
</div>
<Pick {play} {prompt} options={prompt.options.filter((it) => it.startsWith(kind))} short />

<style>
  .kinds {
    display: flex;
    gap: 0.35rem;

    &:not(:last-child) {
      margin-bottom: 0.5rem;
      padding-bottom: 0.5rem;
      border-bottom: 1px solid var(--line);
    }
  }

  button {
    flex: 1;
    padding: 0.2em 0.4em;
    font-size: 0.9rem;
  }
</style>
