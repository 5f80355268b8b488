<!-- @component A technology from the tree, with the specialties that it needs and its payment. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Face from "../../cards/Face.svelte";
  import Payment from "../../cards/Payment.svelte";
  import { Till } from "../../cards/till.svelte";
  import TechTree from "../../panels/TechTree.svelte";

  import type { DecisionProps } from "../decision";
  import Another from "./Another.svelte";
  import { asking, numberIn, OneCard } from "./asking.svelte";
  import PlanetPicks from "./PlanetPicks.svelte";
  import { cheapestWay, switchedWay, type Way } from "./researching";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const pick = new OneCard(asked, () => ["research"]);
  const ways = $derived((prompt.context.ways as Record<string, Way[]>)[pick.id ?? ""] ?? []);
  let picked = $state.raw<Way>([]);
  const way = $derived(
    ways.includes(picked) ? picked : cheapestWay(ways, play.me ?? { planets: {}, technologies: [] }),
  );
  /** Some gain command tokens in place of a technology. */
  const tokens = $derived(prompt.options.includes("tokens"));
  /** A technology among the aids charges a fee first, so the two payments are left to their own prompts. */
  const fee = $derived(way.some((id) => id in play.catalogue.technologies));
  const till = new Till(() => ({
    player: play.me,
    currency: "resources",
    price: fee ? 0 : numberIn(prompt, "price"),
    spared: way,
  }));

  asking(asked, () => {
    const choice = tokens ? ["tokens"] : pick.batch && [...pick.batch, ...way.map((id) => `exhaust:${id}`)];
    return {
      batch: choice && till.options && [...choice, ...till.options],
      kinds: ["specialty"],
      label: tokens ? undefined : t("ti4-panel-research"),
      detail: fee ? t("ti4-panel-pay-next") : choice ? till.detail : undefined,
    };
  });
</script>

<Stack>
  {#if tokens}<Payment {play} {till} />{:else if play.phone.current && pick.id}<Another
      onclick={() => (pick.id = null)}
    />{:else}<TechTree {play} seat={play.seat ?? 0} />{/if}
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
      </div>{:else if !tokens && !play.phone.current}<div class="chosen-card hint">
        {t("ti4-panel-pick-technology")}
      </div>{/if}
  {/snippet}
</Stack>

<style>
  .chosen-card {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem 1rem;
    align-items: center;
  }

  /* Its room is kept, so that the tree stays under the pointer. */
  @media (width >= 900px) {
    .chosen-card {
      min-height: 9.5rem;
    }
  }

  .hint {
    color: var(--text-muted);
    text-align: center;
  }

  .costs {
    display: grid;
    gap: 0.5rem;

    &:not(:has(*)) {
      display: none;
    }
  }
</style>
