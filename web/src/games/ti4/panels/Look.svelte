<!-- @component Opens `play.looking` large. Beside components, its id may be `rules`, `hand` or `faction:<id>`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../../../shared/Dialog.svelte";
  import { language, t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import RuleLink from "../../../shell/guide/RuleLink.svelte";
  import Face from "../cards/Face.svelte";
  import { glance } from "../cards/peek.svelte";

  import { cardName, cardOf, cardText, isNamed } from "../cards/texts";
  import type { Play, Subject } from "../play.svelte";
  import { statsOf, systemOf, unitOf } from "../view";
  import { hasMessage } from "../words";
  import AreaSheet from "./AreaSheet.svelte";
  import FactionSheet from "./FactionSheet.svelte";

  import Peek from "./Peek.svelte";
  import Rules from "./Rules.svelte";
  import Sheet from "./Sheet.svelte";
  import Showing from "./Showing.svelte";
  import Spotlight from "./Spotlight.svelte";
  import Standing from "./Standing.svelte";
  import WholeHand from "./WholeHand.svelte";

  const UNIT_ABILITIES = [
    "sustain_damage",
    "planetary_shield",
    "anti_fighter_barrage",
    "bombardment",
    "space_cannon",
    "production",
  ] as const;

  let { play }: { play: Play } = $props();
  const subject = $derived(play.looking);
  const { systems, planets, factions, units, unit_types, strategy_cards } = $derived(play.catalogue);
  /** A piece on the board opens as its owner's unit. */
  const id = $derived.by(() => {
    if (!subject || subject.kind === "player") return "";
    const type = unitOf(subject.id);
    if (subject.kind === "system" || !(type in unit_types)) return subject.id;
    const owner = play.view.players[subject.seat ?? play.seat ?? -1];
    return (owner && statsOf(play.catalogue, owner, type)?.id) ?? type;
  });
  /** Three factions share their id with a planet, hence the prefix. */
  const faction = $derived(id in planets ? undefined : factions[id.replace("faction:", "")]);
  const page = $derived(id === "rules" || id === "hand");
  const place = $derived(id in systems || id in planets);
  const title = $derived.by(() => {
    if (subject?.kind === "player") return play.session.nameOf(subject.seat);
    if (faction) return cardName(faction.id);
    if (!id) return "";
    if (place) return play.name(id);
    return isNamed(id) ? cardName(id) : t(`ti4-panel-${id}`);
  });
  const wide = $derived(page || !id || faction);

  /** What has been opened from within the dialog, so that Back can retrace it. */
  let trail = $state.raw<Subject[]>([]);
  $effect(() => {
    const now = subject;
    glance.at = null;
    untrack(
      () =>
        (trail = !now ? [] : trail.includes(now) ? trail.slice(0, trail.indexOf(now) + 1) : [...trail, now]),
    );
  });
</script>

<div class="look" style:--dialog-width={wide ? "56rem" : place ? "36rem" : "28rem"}>
  <Dialog open={subject !== null} {title} onclose={() => (play.looking = null)}>
    {#key subject}
      <div
        class="page"
        data-look={id}
        tabindex="-1"
        {@attach (node) => untrack(() => trail.length && node.focus())}
      >
        {#if trail.length > 1}
          <button class="button quiet back" onclick={() => (play.looking = trail.at(-2) ?? null)}>
            <Icon name="chevron-left" />{t("ti4-panel-back")}
          </button>
        {/if}
        {#if subject?.kind === "player"}
          <Sheet {play} seat={subject.seat} />
        {:else if id === "rules"}
          <Rules {play} />
        {:else if id === "hand"}
          <WholeHand {play} />
        {:else if place}
          {const why = $derived(play.picks?.why?.(systemOf(play.catalogue, id)))}
          {#if why}<p>{why} <RuleLink {why} /></p>{/if}
          {#each [id, ...(systems[id]?.planets ?? [])] as area (area)}<AreaSheet {play} {area} />{/each}
        {:else if faction}
          <FactionSheet {play} {faction} />
        {:else if hasMessage(`ti4-panel-${id}-help`)}
          <p>{t(`ti4-panel-${id}-help`)}</p>
        {:else if id}
          {const unit = $derived(units[id])}
          <div class="large"><Face {play} {id} still><Standing {play} {id} /></Face></div>
          {#if id in strategy_cards}<p>{cardText("help", id)}</p>{/if}
          {#if cardOf(id) in play.catalogue.notes}<p>{cardText("help", "promissory_note")}</p>{/if}
          <Showing {play} {id} />
          {#if unit}
            {#each [...(unit.type === id ? [] : [unit.type]), ...UNIT_ABILITIES.filter((it) => unit[it])] as term (term)}
              <p><b>{play.name(term)}.</b> {cardText("help", term)}</p>
            {/each}
          {/if}
        {/if}
        {#if language.current !== "en" && !place}<small>{t("ti4-panel-own-names")}</small>{/if}
      </div>
    {/key}
  </Dialog>
</div>
<Peek {play} />
<Spotlight {play} />

<style>
  .look {
    display: contents;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    outline: none;
    scroll-margin-top: 5rem;
  }

  .large {
    font-size: 1.2rem;
  }

  p {
    margin: 0;
    line-height: 1.3;
  }

  small {
    color: var(--text-muted);
    line-height: 1.25;
  }

  .back {
    margin: -0.5rem 0 -0.7rem -0.6rem;
    padding-left: 0.3rem;
    justify-self: start;
  }
</style>
