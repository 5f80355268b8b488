<!-- @component The `captains` option, whose default follows the number of players. -->
<script lang="ts">
  import type { FieldProps } from "../../shell/game";
  import Segments from "../../shell/Segments.svelte";
  import { say, ui } from "./words";

  let { value, onchange, seats }: FieldProps = $props();
  const USUAL = "usual";
</script>

<div>
  <Segments
    label={say("option-captains")}
    values={[USUAL, "2", "3"]}
    textOf={(it) => (it === USUAL ? ui("captains-usual", { count: seats.length === 2 ? 3 : 2 }) : it)}
    bind:value={() => String(value ?? USUAL), (it) => onchange(it === USUAL ? null : Number(it))}
  />
  <small>{say("option-captains-help")}</small>
</div>

<style>
  small {
    display: block;
    margin-top: 0.3rem;
    color: var(--text-muted);
    line-height: 1.3;
  }
</style>
