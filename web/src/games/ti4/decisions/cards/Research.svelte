<!-- @component A technology from the tree, with the specialties that it needs and its payment. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Face from "../../cards/Face.svelte";
  import Payment from "../../cards/Payment.svelte";
  import { Till } from "../../cards/till.svelte";
  import TechTree from "../../panels/TechTree.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, numberIn, OneCard } from "./asking.svelte";
  import PlanetPicks from "./PlanetPicks.svelte";
  import { cheapestWay, switchedWay, type Way } from "./researching";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const pick = new OneCard(asked, () => ["research"]);
  const ways = $derived((prompt.context.ways as Record<string, Way[]>)[pick.id ?? ""] ?? []);
  let picked = $state.raw<Way>([]);
  const way = $derived(ways.includes(picked) ? picked : cheapestWay(ways, play.me?.planets ?? {}));
  const till = new Till(() => ({
    player: play.me,
    currency: "resources",
    price: numberIn(prompt, "price"),
    spared: way,
  }));

  asking(asked, () => ({
    batch: pick.batch &&
      till.options && [...pick.batch, ...way.map((id) => `exhaust:${id}`), ...till.options],
    kinds: ["specialty"],
    label: t("ti4-panel-research"),
    detail: pick.id ? till.detail : undefined,
  }));
</script>

<Stack>
  <TechTree {play} seat={play.seat ?? 0} />
  {#snippet foot()}
    {#if pick.id}
      <div class="chosen-card">
        <Face {play} id={pick.id} still />
        <div class="costs">
          {#if way.length}
            <PlanetPicks
              {play}
              ids={[...new Set(ways.flat())]}
              chosen={way}
              verb="specialty"
              onpick={(aid) => (picked = switchedWay(ways, way, aid))}
            >
              <small>{t("ti4-panel-specialties")}</small>
            </PlanetPicks>
          {/if}
          <Payment {play} {till} />
        </div>
      </div>
    {/if}
  {/snippet}
</Stack>

<style>
  .chosen-card {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem 1rem;
    align-items: center;
  }

  .costs {
    display: grid;
    gap: 0.5rem;

    &:not(:has(*)) {
      display: none;
    }
  }
</style>
