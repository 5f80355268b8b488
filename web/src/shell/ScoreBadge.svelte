<!-- @component A seat's score, which opens into its parts. In a grid it takes the area `score`. -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import Counter from "./Counter.svelte";

  let { seat, name, total, onclick }: { seat: number; name: string; total: number; onclick: () => void } =
    $props();
</script>

<button
  class="bare score"
  aria-label={t("score-open", { name, vp: total })}
  title={t("score-title", { name })}
  data-score={seat}
  data-anchor="score:{seat}"
  {onclick}
>
  <svg viewBox="0 0 44 48" aria-hidden="true"><path d="M22 2l20 11v22L22 46 2 35V13z" /></svg>
  <b><Counter value={total} /></b>
</button>

<style>
  .score {
    position: relative;
    z-index: 1;
    display: grid;
    grid-area: score;
    place-items: center;
    width: 44px;
    height: 48px;
    color: var(--gold);
    font-size: 1.25rem;

    & > * {
      grid-area: 1 / 1;
    }

    & svg {
      fill: #2a2415;
      stroke: var(--gold);
      stroke-width: 2;
      stroke-linejoin: round;
      transition: fill var(--quick);
    }

    &:hover svg {
      fill: #4b3e1a;
    }
  }
</style>
