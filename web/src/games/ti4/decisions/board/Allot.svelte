<!-- @component Units shared out among planets, by steppers or by pressing a planet on the map. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Forecast from "../../battle/Forecast.svelte";
  import Units from "../../battle/Units.svelte";
  import Amount from "../../cards/Amount.svelte";
  import { combatants, forcesIn, size } from "../../map/forces";
  import type { Play } from "../../play.svelte";
  import type { Force } from "../../view";
  import { allot, type Allotment } from "./allotting";
  import Heading from "./Heading.svelte";
  import UnitRow from "./UnitRow.svelte";

  interface Props {
    play: Play;
    verb: string;
    supply: Force;
    shares: Allotment;
    /** Whether a kind of unit may go to a planet. By default it may. */
    fits?: (unit: string, planet: string) => boolean;
    /** Nothing may be left over. */
    all?: boolean;
    onchange: (shares: Allotment) => void;
  }

  let { play, verb, supply, shares, fits = () => true, all, onchange }: Props = $props();
  const planets = $derived(Object.keys(shares));
  const units = $derived(Object.keys(supply));

  $effect(() => {
    const unit = "infantry" in supply ? "infantry" : (units[0] ?? "");
    play.picks = {
      glowing: planets,
      chosen: planets.filter((it) => size(shares[it])),
      onpick(planet) {
        const count = ((shares[planet]?.[unit] ?? 0) + 1) % ((supply[unit] ?? 0) + 1);
        onchange(allot(shares, supply, planet, unit, count, all));
      },
    };
  });
</script>

{#each planets as planet (planet)}
  {const rival = $derived(forcesIn(play.view, planet).find(({ seat }) => seat !== play.seat))}
  {const garrison = $derived(combatants(play.catalogue, planet, rival?.force))}
  <Heading text={play.name(planet)}>
    <span>
      {#if rival}{t("ti4-board-defended")} <Units {play} {...rival} />{/if}
      <Amount sign="resources" value={play.catalogue.planets[planet]?.resources ?? 0} />
      <Amount sign="influence" value={play.catalogue.planets[planet]?.influence ?? 0} />
    </span>
  </Heading>
  {#each units.filter((it) => fits(it, planet)) as unit (unit)}
    <UnitRow
      {play}
      option="{verb}:{unit}:{planet}"
      piece={unit}
      place={play.name(planet)}
      value={shares[planet]?.[unit] ?? 0}
      max={supply[unit] ?? 0}
      onchange={(count) => onchange(allot(shares, supply, planet, unit, count, all))}
    />
  {/each}
  {#if rival && (size(garrison) || rival.force.pds) && size(shares[planet])}
    <Forecast
      {play}
      kind={size(garrison) ? "planet" : "cannon"}
      area={planet}
      question={{ area: planet, landing: shares[planet] }}
      attacker={{ seat: play.seat ?? 0, force: shares[planet] ?? {} }}
      defender={size(garrison) ? { seat: rival.seat, force: garrison } : undefined}
    />
  {/if}
{/each}
