<!-- @component The pack editor of a game, once its form and the draft have come. -->
<script lang="ts" generics="Catalogue">
  import { untrack } from "svelte";
  import { request } from "../../api/http";
  import Failure from "../Failure.svelte";
  import type { PageProps } from "../game";
  import Loading from "../table/Loading.svelte";
  import { Desk } from "./desk.svelte";
  import type { EditorModule, Form } from "./editor";
  import Workbench from "./Workbench.svelte";

  let { game, rest, module }: PageProps & { module: EditorModule<Catalogue> } = $props();

  const opening = untrack(async () => {
    const desk = new Desk(game, module as EditorModule, await request<Form>(`games/${game}/pack/form`));
    await desk.start();
    return desk;
  });
</script>

{#await opening}
  <Loading />
{:then desk}
  <Workbench {desk} {rest} />
{:catch error}
  <main><Failure {error} /></main>
{/await}

<style>
  main {
    padding: 2rem;
  }
</style>
