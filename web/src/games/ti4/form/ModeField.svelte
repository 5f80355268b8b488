<!-- @component The booklet's first game, or the full game. -->
<script lang="ts">
  import type { FieldProps } from "../../../shell/game";
  import Choice from "./Choice.svelte";

  let { value, onchange }: FieldProps = $props();
</script>

<Choice
  name="mode"
  values={["first", "full"]}
  value={value ? "first" : "full"}
  onchange={(mode) => onchange(mode === "first")}
/>
