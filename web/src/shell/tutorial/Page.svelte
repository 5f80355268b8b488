<!-- @component A game's tutorial: its contents, or the chapter that the address names. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../../api/http";
  import { t } from "../../shared/i18n.svelte";
  import type { PageProps } from "../game";
  import { openGame } from "../modules";
  import DeadEnd from "../table/DeadEnd.svelte";
  import Loading from "../table/Loading.svelte";
  import Chapter from "./Chapter.svelte";
  import Contents from "./Contents.svelte";
  import { Lesson } from "./lesson.svelte";
  import { fetchScript, type Script } from "./script";

  let { game, rest }: PageProps = $props();

  const chapter = $derived(rest[0]);
  const fetched = untrack(() => fetchScript(game));
  let catalogue: unknown;

  async function open(script: Script, chapter: string) {
    const module = await openGame(game);
    const [table, known] = await Promise.all([module.table(), catalogue ?? api.gameCatalogue(game)]);
    catalogue = known;
    const course = { game, module, catalogue, script };
    const lesson = new Lesson(course, chapter);
    await lesson.open();
    return { course, chapter, lesson, Table: table.default };
  }
</script>

{#snippet offline()}
  <DeadEnd
    title={t("tutorial-lost")}
    text={t("problem-offline")}
    action={{ label: t("lost-reload"), onclick: () => location.reload() }}
  />
{/snippet}

{#await fetched}
  <Loading />
{:then script}
  {#key chapter}
    {#if chapter === undefined}
      <Contents {game} {script} />
    {:else if Object.hasOwn(script.chapters, chapter)}
      {#await open(script, chapter)}
        <Loading />
      {:then opened}
        <Chapter {...opened} />
      {:catch}
        {@render offline()}
      {/await}
    {:else}
      <DeadEnd title={t("lost-page")} text={t("lost-page-text")} />
    {/if}
  {/key}
{:catch}
  {@render offline()}
{/await}
