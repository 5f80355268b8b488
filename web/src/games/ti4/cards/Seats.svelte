<!-- @component Players to choose among, a button each. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../shared/i18n.svelte";
  import type { Play } from "../play.svelte";
  import Spread from "./Spread.svelte";
  import Who from "./Who.svelte";

  interface Props {
    play: Play;
    seats: readonly number[];
    chosen: readonly (number | null)[];
    /** Of the engine's option, for the hook. */
    verb: string;
    barred?: (seat: number) => boolean;
    onpick: (seat: number) => void;
    /** Stands after a name. */
    children?: Snippet<[number]>;
  }

  let { play, seats, chosen, verb, barred, onpick, children }: Props = $props();
</script>

<Spread label={t("ti4-panel-players")}>
  {#each seats as seat (seat)}
    <button
      class="button"
      data-option="{verb}:{seat}"
      aria-pressed={chosen.includes(seat)}
      disabled={barred?.(seat)}
      onclick={() => onpick(seat)}
    >
      <Who {play} {seat} />
      {@render children?.(seat)}
    </button>
  {/each}
</Spread>

<style>
  .button {
    padding: 0 0.55em;
    font-size: 0.92rem;

    &[aria-pressed="true"] {
      border-color: var(--gold);
      box-shadow: 0 0 0 2px var(--gold);
    }
  }
</style>
