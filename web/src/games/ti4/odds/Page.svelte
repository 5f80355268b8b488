<!-- @component The calculator, once the server has said what a battle can hold. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { api, insist } from "../../../api/http";
  import Failure from "../../../shell/Failure.svelte";
  import Loading from "../../../shell/table/Loading.svelte";
  import { openBox } from "../form/settings";
  import Calculator from "./Calculator.svelte";
  import type { Menu } from "./records";

  const leaving = new AbortController();
  const loading = insist(() => Promise.all([openBox(), api.oddsMenu<Menu>("ti4")]), leaving.signal);
  onDestroy(() => leaving.abort());
</script>

{#await loading}
  <Loading />
{:then [catalogue, menu]}
  <Calculator box={{ catalogue, menu }} />
{:catch error}
  <main><Failure {error} /></main>
{/await}
