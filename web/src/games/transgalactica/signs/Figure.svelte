<!-- @component A player's wooden piece: its seat's colour, with its seat's shape on it. -->
<script lang="ts">
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Mark from "./Mark.svelte";
  import type { Worker } from "../view";

  let { kind, seat }: { kind: Worker | "outpost" | "ship"; seat: number } = $props();
</script>

<span class={["figure", kind]} data-figure="{kind}:{seat}">
  <Mark sign={kind} colour="var(--seat-{seat})" />
  <span><SeatMark {seat} size="100%" /></span>
</span>

<style>
  .figure {
    --rim: 2.5;
    position: relative;
    display: block;
    flex: none;
  }

  .figure > span {
    position: absolute;
    inset: 59% 33% 7%;
    display: grid;
  }

  .ship > span {
    inset: 44% 33% 22%;
  }

  .outpost > span {
    inset: 52% 32% 12%;
  }

  .figure > span :global(path) {
    color: var(--ink);
  }
</style>
