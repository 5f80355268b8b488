<!-- @component Shows one of the viewer's hidden cards to the rivals of their choice. Nothing for any other card. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { toggled } from "../cards/choice";
  import Seats from "../cards/Seats.svelte";
  import { clockwise } from "../council/floor";
  import type { Play } from "../play.svelte";
  import { itemOf } from "./holdings";
  import Section from "./Section.svelte";

  let { play, id }: { play: Play; id: string } = $props();
  const item = $derived(play.you && itemOf(play.you, id));
  const rivals = $derived(clockwise(play.view, play.seat ?? 0).filter((it) => it !== play.seat));
  const knows = (seat: number) => !play.you?.unshown[seat]?.includes(item ?? "");
  let ticked = $state.raw<number[]>([]);
  const audience = $derived(ticked.filter((it) => !knows(it)));
  const allowed = $derived(
    audience.length > 0 && audience.every((it) => play.session.asides.includes(`show_to:${it}`)),
  );

  /** A batch stops at a reveal, so each rival gets one of their own. */
  async function show(): Promise<void> {
    const shown = `show:${item}`;
    for (const seat of audience) if (!(await play.session.sendAside([`show_to:${seat}`, shown]))) return;
    ticked = [];
  }
</script>

{#if item && play.view.phase !== "setup" && !play.session.result}
  <Section title={t("ti4-panel-show-to")}>
    <Seats
      {play}
      seats={rivals}
      chosen={audience}
      verb="show_to"
      barred={knows}
      onpick={(seat) => (ticked = toggled(ticked, seat))}
    >
      {#snippet children(seat)}{#if knows(seat)}<Icon
            name="eye"
            label={t("ti4-panel-knows")}
          />{/if}{/snippet}
    </Seats>
    <p>{t(rivals.every(knows) ? "ti4-panel-all-know" : "ti4-panel-showing")}</p>
    {#if !rivals.every(knows)}<button
        class="button primary"
        data-option="show:{item}"
        disabled={!allowed || play.session.busy}
        onclick={show}
      >
        {t("ti4-panel-show")}
      </button>{/if}
  </Section>
{/if}
