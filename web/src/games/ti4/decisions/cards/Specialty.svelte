<!-- @component One card to exhaust for a missing prerequisite, where the research was begun without it. -->
<script lang="ts">
  import type { DecisionProps } from "../decision";
  import { asking, OneCard } from "./asking.svelte";
  import PlanetPicks from "./PlanetPicks.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const pick = new OneCard(
    asked,
    () => ["exhaust"],
    ([first]) => first,
  );

  asking(asked, () => ({ batch: pick.batch }));
</script>

<Stack>
  <PlanetPicks
    {play}
    ids={pick.ids}
    chosen={[pick.id ?? ""]}
    verb="exhaust"
    onpick={(id) => (pick.id = id)}
  />
</Stack>
