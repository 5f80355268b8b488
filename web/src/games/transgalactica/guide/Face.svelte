<!-- @component A piece by its ref, away from any table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { openBox } from "../box";
  import Face from "../cards/Face.svelte";
  import { huesOf, setShelf } from "../cards/shelf";
  import { split, type Catalogue } from "../view";
  import { helpOf } from "../words";

  let { catalogue, id }: { catalogue: Catalogue; id: string } = $props();

  untrack(() =>
    setShelf({ box: openBox(catalogue), hues: huesOf(catalogue), help: (ref) => helpOf(catalogue, ref) }),
  );
  const [sort] = $derived(split(id));
</script>

<div
  class={{
    card: /^(technology|mission|decree|office|goal|ability|wealth)$/.test(sort),
    token: /^(token|mining|fleet|pirate)$/.test(sort),
  }}
>
  <Face spot={{ ref: id }} />
</div>

<style>
  div {
    --art: 0.3;
    display: grid;
    place-content: center;
    min-height: 6rem;
    font-size: 0.95rem;
  }

  .card {
    grid-template-columns: minmax(0, 1fr);
    place-content: stretch;
  }

  .token {
    min-height: 4rem;
    font-size: 1.4rem;
  }
</style>
