<!-- @component Every card that the viewer holds, with its text. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Face from "../cards/Face.svelte";
  import Spread from "../cards/Spread.svelte";
  import type { Play } from "../play.svelte";
  import Scorers from "./Scorers.svelte";
  import Section from "./Section.svelte";

  let { play }: { play: Play } = $props();
  const groups = $derived(
    Object.entries({
      action_cards: play.you?.action_cards ?? [],
      secrets: Object.keys(play.you?.secret_objectives ?? {}),
      notes: play.you?.notes ?? [],
    }).filter(([, ids]) => ids.length),
  );
</script>

{#each groups as [name, ids] (name)}
  <Section title={t(`ti4-panel-${name}`)}>
    <Spread width="15rem">
      {#each ids as id, at (at)}
        <Face {play} {id} still onclick={() => play.look(id)}><Scorers {play} {id} /></Face>
      {/each}
    </Spread>
  </Section>
{/each}
<span>{t(groups.length ? "ti4-panel-open-to-show" : "ti4-panel-empty-hand")}</span>
