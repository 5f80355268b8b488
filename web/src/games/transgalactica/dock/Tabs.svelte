<!-- @component The pages of a narrow table. A dot marks each that has something to pick. -->
<script lang="ts">
  import { getPlay } from "../play.svelte";
  import Mark from "../signs/Mark.svelte";
  import { isDrafting } from "../view";
  import { ui } from "../words";
  import { ZONES, type Zone } from "../zones";

  const play = getPlay();
  const zones = $derived(
    (Object.keys(ZONES) as Zone[]).filter((it) => it !== "draft" || isDrafting(play.view)),
  );
</script>

<nav aria-label={ui("zones")}>
  {#each zones as zone (zone)}
    {const inviting = $derived(play.inviting.includes(zone))}
    <button
      class="button quiet"
      aria-pressed={play.zone === zone}
      data-zone={zone}
      data-inviting={inviting || undefined}
      onclick={() => (play.zone = zone)}
    >
      <Mark sign={ZONES[zone]} />{ui(`zone-${zone}`)}
      {#if inviting}<i><span class="visually-hidden">{ui("zone-inviting")}</span></i>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: 1;
    gap: 2px;
  }

  .button {
    --sign: 18px;
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 0 0 2px;
    font-size: 0.78rem;
  }

  i {
    position: absolute;
    top: 4px;
    left: calc(50% + 13px);
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 6px var(--accent);
  }
</style>
