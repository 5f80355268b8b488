<!-- @component The game on one sheet of A4. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { gameTitle } from "../words";
  import PrintButton from "./PrintButton.svelte";
  import Prose from "./Prose.svelte";
  import { getReader } from "./reader";

  const reader = getReader();
  const { game, aid, module } = $derived(reader.book);
</script>

<article class="panel">
  <div class="head">
    <h2>{gameTitle(game)} <small>{t("guide-aid-title")}</small></h2>
    <PrintButton rest={["aid"]} />
  </div>
  <div class="columns">
    {#each aid as { id, title, blocks } (id)}
      {const chapter = $derived(module.chapters[id])}
      <section style:--tone={chapter?.colour}>
        <h3><Icon name={chapter?.icon ?? "book"} size="1.1em" />{title}</h3>
        <Prose {blocks} />
      </section>
    {/each}
  </div>
</article>

<style>
  article {
    --gap: 0.4em;
    --tone: var(--accent);
    padding: clamp(1rem, 3cqw, 2rem);
  }

  .head {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 1em;
  }

  h2 {
    font-size: 1.6em;
  }

  small {
    color: var(--text-muted);
    font-size: 0.65em;
    font-weight: 400;
    white-space: nowrap;
  }

  .columns {
    columns: 2 20rem;
    column-gap: 2.2em;
  }

  section {
    --colour: var(--tone);
    padding-bottom: 1.1em;
    break-inside: avoid;
  }

  h3 {
    display: flex;
    gap: 0.45em;
    align-items: center;
    padding-bottom: 0.25em;
    border-bottom: 1.5px solid;
    color: var(--colour);
    font-size: 1.1em;
  }

  @media print {
    article {
      padding: 0;
      border: 0;
      background: none;
      font-size: 9.5pt;
      line-height: 1.3;
    }

    .columns {
      columns: 2;
    }

    section {
      --colour: #000;
    }
  }
</style>
