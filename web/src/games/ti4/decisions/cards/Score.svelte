<!-- @component An objective to score, with its payment if it asks for resources or influence. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Face from "../../cards/Face.svelte";
  import Payment from "../../cards/Payment.svelte";
  import Spread from "../../cards/Spread.svelte";
  import { Till } from "../../cards/till.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, OneCard } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  /** The most points, and then what costs nothing. */
  function worth(id: string): number {
    const objective = play.catalogue.objectives[id];
    return objective ? objective.points - (objective.test.kind === "spend" ? 0.5 : 0) : 0;
  }
  const pick = new OneCard(
    asked,
    () => ["score"],
    (ids) => ids.toSorted((a, b) => worth(b) - worth(a))[0],
  );
  const till = new Till(() => {
    const { kind, what, n = 0 } = play.catalogue.objectives[pick.id ?? ""]?.test ?? {};
    const paid = kind === "spend" && (what === "resources" || what === "influence");
    return { player: play.me, currency: paid ? what : "resources", price: paid ? n : 0 };
  });

  asking(asked, () => ({
    batch: pick.batch && till.options && [...pick.batch, ...till.options],
    label: t("ti4-panel-score"),
    detail: till.detail,
  }));
</script>

<Stack>
  <Spread width="16rem">
    {#each pick.ids as id (id)}<Face {play} {id} />{/each}
  </Spread>
  <Payment {play} {till} />
</Stack>
