<!-- @component The game on a page, and what the symbols mean. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Sign from "../cards/Sign.svelte";
  import { SIGNS, type SignName } from "../cards/signs";
  import { signName } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import Section from "./Section.svelte";

  const CHAPTERS = {
    round: ["strategy", "action", "status", "agenda"],
    tactical: ["activation", "movement", "combat", "invasion", "production"],
  };

  let { play }: { play: Play } = $props();
</script>

<p>{t("ti4-rules-goal", { count: play.view.points_to_win })}</p>
{#each Object.entries(CHAPTERS) as [chapter, steps] (chapter)}
  <Section title={t(`ti4-rules-${chapter}`)}>
    <ol>
      {#each steps as step (step)}
        <li>
          <b>{t(chapter === "round" ? `ti4-panel-phase-${step}` : `ti4-rules-step-${step}`)}.</b>
          {t(`ti4-rules-${step}`)}
        </li>
      {/each}
    </ol>
  </Section>
{/each}
<Section title={t("ti4-panel-transaction")}>
  <div>{t("ti4-panel-when-to-trade")} {t("ti4-panel-washing")}</div>
</Section>
<Section title={t("ti4-rules-symbols")}>
  <ul>
    {#each Object.keys(SIGNS) as SignName[] as sign (sign)}
      <li>
        <button class="bare" onclick={() => play.look(sign)}>
          <Sign name={sign} size="1.2em" />
          {signName(sign)}
        </button>
      </li>
    {/each}
  </ul>
</Section>
<Section title={t("ti4-rules-controls")}><div>{t("ti4-rules-pointer")}</div></Section>

<style>
  p,
  ol,
  ul {
    margin: 0;
  }

  ol {
    display: grid;
    gap: 0.4rem;
    padding-left: 1.3rem;
    line-height: 1.3;
  }

  b {
    color: var(--accent);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    padding: 0;
    font-size: 0.92rem;
    list-style: none;
  }

  button {
    min-height: var(--target);
  }
</style>
