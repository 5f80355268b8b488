<!-- @component The hours in which the player's clocks stop and no notice is sent. -->
<script lang="ts">
  import { Problem } from "../../api/http";
  import { t } from "../../shared/i18n.svelte";
  import Deed from "../company/Deed.svelte";
  import { playerNight } from "../player";
  import Segments from "../Segments.svelte";
  import { setNight } from "./identity";

  const DAY = 24 * 60;
  const LONGEST = 14 * 60;

  const asTime = (minutes: number) =>
    [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  const asMinutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

  const before = playerNight();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  let kept = $state(before !== null);
  let from = $state(asTime(before?.start ?? 22 * 60));
  let until = $state(asTime(before?.end ?? 8 * 60));
  let saved = $state("");
  const answers = $derived([kept, from, until].join());

  async function deed(): Promise<void> {
    const [start, end] = [asMinutes(from), asMinutes(until)];
    if (kept && (end - start + DAY) % DAY > LONGEST) throw new Problem(422, "long_night");
    await setNight(kept ? { zone, start, end } : null);
    saved = answers;
  }
</script>

<Deed label={t("night-save")} {deed}>
  <Segments
    label={t("night-label")}
    values={[false, true]}
    textOf={(on) => t("night-choice", { on })}
    bind:value={kept}
  />
  {#if kept}
    <div class="times">
      <label>{t("night-from")}<input class="field" type="time" required bind:value={from} /></label>
      <label>{t("night-until")}<input class="field" type="time" required bind:value={until} /></label>
    </div>
  {/if}
  <p class="form-help">
    {t("night-help", { zone: zone.replaceAll("_", " ") })}
    <span role="status">
      {#if saved === answers}{t("night-saved")}{/if}
    </span>
  </p>
</Deed>

<style>
  .times {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }

  label {
    display: grid;
    gap: 0.2rem;
  }

  input {
    width: 100%;
  }

  span {
    display: block;
    color: var(--success);
  }
</style>
