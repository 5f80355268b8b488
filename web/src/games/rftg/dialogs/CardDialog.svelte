<!-- @component A card open large, with its neighbours a step away. It can be picked from here too. -->
<script lang="ts">
  import Dialog from "../../../shared/Dialog.svelte";
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import CardHelp from "../cards/CardHelp.svelte";
  import { getPlay } from "../play.svelte";

  const play = getPlay();
  const spot = $derived(play.reading?.row[play.reading.at]);
  const offer = $derived(play.offer(spot?.key));
  const points = $derived(spot && play.pointsOf(spot));
  const earners = $derived(spot?.placed ? play.view.players[spot.seat]?.score.counted[spot.id] : undefined);
  const counted = $derived(earners && Object.entries(earners).map(([card, vp]) => ({ card, vp })));

  function leaf(step: number): void {
    if (!play.reading) return;
    const { row, at } = play.reading;
    play.read(row, (at + step + row.length) % row.length);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "ArrowLeft") leaf(-1);
    if (key === "ArrowRight") leaf(1);
  }

  function pick(key: string): void {
    play.pick(key);
    play.reading = null;
  }
</script>

<svelte:window {onkeydown} />

<Dialog open={!!spot} title={spot ? play.card(spot.id).name : ""} onclose={() => (play.reading = null)}>
  {#if spot && play.reading}
    {const { key } = $derived(spot)}
    {const { row, at } = $derived(play.reading)}
    <div class="page">
      {#if offer?.why}<p class="why">{offer.why}</p>{/if}
      {#if points !== undefined}<p class="worth">{t("rftg-worth-now", { vp: points })}</p>{/if}
      <CardHelp card={play.card(spot.id)} catalogue={play.session.catalogue} {counted} />
    </div>
    <footer>
      {#if row.length > 1}
        <button class="button round" aria-label={t("rftg-previous")} onclick={() => leaf(-1)}>
          <Icon name="chevron-left" />
        </button>
        <span>{at + 1} / {row.length}</span>
        <button class="button round" aria-label={t("rftg-next")} onclick={() => leaf(1)}>
          <Icon name="chevron-right" />
        </button>
      {/if}
      {#if play.canPick(key) && !(spot.placed && offer?.state === "chosen")}
        <button class="button primary" onclick={() => pick(key)}>
          {t(offer?.state === "chosen" ? "rftg-unpick" : "rftg-pick")}
        </button>
      {/if}
    </footer>
  {/if}
</Dialog>

<style>
  /* Most cards fit this height, so the arrows stay under the pointer. */
  .page {
    min-height: min(27rem, 60dvh);
    padding-bottom: 0.75rem;
  }

  p {
    margin: 0 0 0.75rem;
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, currentColor 12%, transparent);
    font-weight: 600;
  }

  .why {
    color: var(--danger);
  }

  .worth {
    color: var(--gold);
  }

  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: flex;
    gap: 0.75rem;
    align-items: center;
    margin: 0 -1.25rem -1.25rem;
    padding: 0.6rem 1.25rem max(0.75rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);

    &:not(:has(button)) {
      display: none;
    }
  }

  span {
    min-width: 3.2rem;
    color: var(--text-muted);
    text-align: center;
  }

  .primary {
    margin-left: auto;
  }
</style>
