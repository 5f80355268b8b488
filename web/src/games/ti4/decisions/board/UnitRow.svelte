<!-- @component A kind of unit, and how many of it are chosen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import UnitIcon from "../../art/UnitIcon.svelte";
  import Stepper from "../../cards/Stepper.svelte";
  import type { Play } from "../../play.svelte";

  interface Props {
    play: Play;
    /** The option that it counts. */
    option: string;
    piece: string;
    note?: string;
    /** Where it is, for those who cannot see the heading above. */
    place?: string;
    /** How many there are to choose from. */
    of?: number;
    value: number;
    max: number;
    onchange: (value: number) => void;
    /** Stands after the name. */
    children?: Snippet;
  }

  let { play, option, piece, note, place, of, value, max, onchange, children }: Props = $props();
  const label = $derived([play.name(piece), place, note].filter(Boolean).join(", "));
</script>

<div class={["row", { chosen: value > 0, closed: max === 0 }]}>
  <UnitIcon {piece} seat={play.seat} size="1.8rem" />
  <span class="words">
    <span>
      {play.name(piece)}{#if of !== undefined}<small class="of">×{of}</small>{/if}
      {@render children?.()}
    </span>
    {#if note}<small>{note}</small>{/if}
  </span>
  <Stepper name={option} {label} {value} {max} {onchange} />
</div>

<style>
  .row {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    margin-top: 2px;
    padding: 0.1rem 0.15rem 0.1rem 0.35rem;
    border-radius: var(--radius);
    box-shadow: none;
  }

  .chosen {
    background: rgb(255 209 102 / 0.11);
  }

  .closed {
    color: var(--text-muted);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    font-weight: 600;
    line-height: 1.15;
  }

  .of {
    margin-left: 0.4em;
  }

  small {
    color: var(--text-muted);
    font-size: 0.78rem;
    font-weight: 400;
  }
</style>
