<!-- @component One side of the trade window: what a player would hand over. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { language, t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Chip from "../cards/Chip.svelte";
  import { without } from "../cards/choice";
  import Sign from "../cards/Sign.svelte";
  import Stepper from "../cards/Stepper.svelte";
  import { bothNames, cardName, cardText, issuerOf } from "../cards/texts";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import type { Goods } from "./terms";

  interface Props {
    play: Play;
    seat: number;
    goods: Goods;
    /** Whether action cards may change hands. */
    cards: boolean;
    /** The promissory notes that the player holds, or may. */
    notes: readonly string[];
    onchange: (goods: Goods) => void;
    children?: Snippet;
  }

  const ITEMS = { trade_goods: "trade_good", commodities: "commodity" } as const;

  let { play, seat, goods, cards, notes, onchange, children }: Props = $props();
  const mine = $derived(seat === play.seat);
  const verb = $derived(mine ? "give" : "ask");
  const player = $derived(playerAt(play.view, seat));
  /** A rival can be asked for any card, whether or not they hold it. */
  const possible = $derived(
    mine
      ? (play.you?.action_cards ?? [])
      : Object.values(play.catalogue.action_cards).flatMap(({ id, copies }) =>
          Array<string>(copies).fill(id),
        ),
  );
  const known = (id: string) => player.known_cards.includes(id);
  const spare = $derived(
    [...new Set(without(possible, goods.action_cards))].sort(
      (a, b) =>
        Number(known(b)) - Number(known(a)) || cardName(a).localeCompare(cardName(b), language.current),
    ),
  );
</script>

<section aria-label={t(mine ? "ti4-panel-you-give" : "ti4-panel-you-get")} style:--color="var(--seat-{seat})">
  <h3><span>{t(mine ? "ti4-panel-you-give" : "ti4-panel-you-get")}</span><Who {play} {seat} /></h3>
  {#each ["commodities", "trade_goods"] as const as sign (sign)}
    <div class="line">
      <Sign name={sign} size="1.3em" />
      <span class="what">
        {cardName(sign)} <small>{t("ti4-panel-out-of", { count: player[sign] })}</small>
      </span>
      <Stepper
        name="{verb}:{ITEMS[sign]}"
        label={cardName(sign)}
        value={goods[sign]}
        max={player[sign]}
        onchange={(value) => onchange({ ...goods, [sign]: value })}
      />
    </div>
  {/each}
  {#if cards}
    {#each goods.action_cards as id, at (at)}
      <Chip
        {play}
        {id}
        open={false}
        onclick={() => onchange({ ...goods, action_cards: without(goods.action_cards, [id]) })}
      >
        <Icon name="close" size="1em" label={t("ti4-panel-remove")} />
      </Chip>
    {/each}
    {#if goods.action_cards.length < player.action_cards}
      <select
        class="field"
        data-cards={verb}
        aria-label={t("ti4-panel-add-card")}
        onchange={({ currentTarget }) => {
          onchange({ ...goods, action_cards: [...goods.action_cards, currentTarget.value] });
          currentTarget.value = "";
        }}
      >
        <option value="">{t("ti4-panel-add-card")}</option>
        {#each spare as id (id)}
          <option value={id}>
            {known(id) ? t("ti4-panel-seen-card", { card: bothNames(id) }) : bothNames(id)}
          </option>
        {/each}
      </select>
    {/if}
  {/if}
  {#if notes.length}
    <select
      class="field"
      data-note={verb}
      aria-label={cardName("promissory_note")}
      value={goods.note ?? ""}
      onchange={({ currentTarget }) => onchange({ ...goods, note: currentTarget.value || null })}
    >
      <option value="">{t("ti4-panel-no-note")}</option>
      {#each notes as id (id)}
        {const issuer = $derived(issuerOf(id) ?? seat)}
        <option value={id}>
          {bothNames(id)}{issuer === seat ? "" : ` (${play.session.nameOf(issuer)})`}
        </option>
      {/each}
    </select>
    {#if goods.note}
      <small>
        {cardText("timing", goods.note, play.view.options.errata)}: {cardText(
          "help",
          goods.note,
          play.view.options.errata,
        )}
      </small>
    {/if}
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    align-content: start;
    padding: 0.6rem 0.7rem;
    border-top: 3px solid var(--color);
    border-radius: var(--radius);
    background: var(--space);
  }

  h3,
  .line {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    font-size: 1rem;
  }

  .what {
    flex: 1;
  }

  small {
    color: var(--text-muted);
    line-height: 1.25;
  }
</style>
