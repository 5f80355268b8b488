<!-- @component The button that opens the trade window, and a notice of each offer that comes in. -->
<script lang="ts">
  import Dialog from "../../../shared/Dialog.svelte";
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Seats from "../cards/Seats.svelte";
  import Sign from "../cards/Sign.svelte";
  import Who from "../cards/Who.svelte";
  import { clockwise } from "../council/floor";
  import type { Play } from "../play.svelte";
  import type { OfferView } from "../view";
  import Draft from "./Draft.svelte";
  import Offer from "./Offer.svelte";
  import { answerIn, BLANK, counterTo, type Terms } from "./terms";

  let { play, crowded = false }: { play: Play; crowded?: boolean } = $props();
  let open = $state(false);
  let picked = $state<number | null>(null);
  let terms = $state.raw<Terms>(BLANK);
  let countering = $state(false);
  /** To whom the latest offer went, and how long the log was then. */
  let sent = $state.raw<{ to: number; at: number } | null>(null);
  let putOff = $state.raw<string[]>([]);

  const partners = $derived(play.you?.partners ?? []);
  const offers = $derived(play.view.offers.filter((it) => it.seat === play.seat || it.partner === play.seat));
  const incoming = $derived(offers.filter((it) => it.partner === play.seat));
  const offerWith = (seat: number | null) => offers.find((it) => it.seat === seat || it.partner === seat);
  const rivals = $derived(clockwise(play.view, play.seat ?? 0).filter((it) => it !== play.seat));
  const barred = (rival: number) => !partners.some(({ seat }) => seat === rival) && !offerWith(rival);
  const other = $derived(picked ?? incoming[0]?.seat ?? partners[0]?.seat ?? null);
  const partner = $derived(partners.find(({ seat }) => seat === other));
  const standing = $derived(offerWith(other));
  const answer = $derived(
    sent?.to === other && play.seat !== null
      ? answerIn(play.session.log.slice(sent.at), play.seat, sent.to)
      : null,
  );
  /** An offer that was put off comes back once the time is right to accept it. */
  const keyOf = (offer: OfferView) =>
    JSON.stringify([
      offer,
      play.view.round,
      play.view.active === play.seat,
      play.view.due?.seat === play.seat,
    ]);
  const notice = $derived(open ? undefined : incoming.find((it) => !putOff.includes(keyOf(it))));
  /** On a phone, a whole notice would lie over the council or over the cards to choose from. */
  const brief = $derived(play.phone.current && (play.view.council !== null || crowded));

  function turnTo(seat: number | null, start = BLANK): void {
    [picked, terms, countering, sent, open] = [seat, start, start !== BLANK, null, true];
  }

  /** A half-made offer survives a look at the board. */
  function reopen(): void {
    if (sent || !partner || incoming.length) turnTo(null);
    else open = true;
  }

  async function send(to: number, options: string[]): Promise<void> {
    const at = play.session.log.length;
    if (await play.session.sendAside(options)) [picked, sent, countering] = [to, { to, at }, false];
  }
</script>

{#if play.seat !== null && !play.session.result}
  {const seat = $derived(play.seat)}
  <button
    aria-haspopup="dialog"
    class={["button opener", { choosable: incoming.length, idle: !partners.length }]}
    data-trade
    onclick={reopen}
  >
    <Sign name="trade_goods" size="1.2em" />
    <span class={{ "visually-hidden": play.phone.current }}>{t("ti4-panel-trade")}</span>
    {#if incoming.length}<b aria-label={t("ti4-panel-offers", { count: incoming.length })}>
        {incoming.length}
      </b>{/if}
  </button>

  <div aria-live="polite" class={["live", { brief: notice && brief }]}>
    {#if notice && brief}
      <button class="button choosable" data-notice onclick={() => turnTo(notice.seat)}>
        {t("ti4-panel-offer-from")}
        <Who {play} seat={notice.seat} />
        <Icon name="chevron-up" />
      </button>
    {:else if notice}
      <aside aria-label={t("ti4-panel-offers", { count: 1 })}>
        <button
          class="button quiet round later"
          aria-label={t("ti4-panel-later")}
          onclick={() => (putOff = [...putOff, keyOf(notice)])}
        >
          <Icon name="close" />
        </button>
        <Offer {play} offer={notice} oncounter={() => turnTo(notice.seat, counterTo(notice))} />
      </aside>
    {/if}
  </div>

  <Dialog {open} title={t("ti4-panel-transaction")} onclose={() => (open = false)}>
    <div class="window">
      <Seats {play} seats={rivals} chosen={[other]} verb="draft" {barred} onpick={(rival) => turnTo(rival)} />
      <p role="status" class={answer} data-answer={answer}>
        {#if answer && other !== null}{t(`ti4-panel-${answer}`, { name: play.session.nameOf(other) })}{/if}
      </p>
      {#if standing && !(countering && partner)}
        <Offer {play} offer={standing} oncounter={() => turnTo(standing.seat, counterTo(standing))} />
      {:else if partner}
        <Draft
          {play}
          {seat}
          {partner}
          {terms}
          onchange={(it) => ([picked, terms] = [partner.seat, it])}
          onsend={(options) => send(partner.seat, options)}
        />
      {/if}
      {#if rivals.some(barred)}<p class="when">{t("ti4-panel-when-to-trade")}</p>{/if}
    </div>
  </Dialog>
{/if}

<style>
  .opener {
    position: relative;
    flex: none;
    padding: 0 0.7em;

    & b {
      padding: 0 0.4em;
      border-radius: 1em;
      background: var(--gold);
      color: var(--ink);
    }
  }

  .idle {
    border-color: var(--line);
    background: none;
    color: var(--text-muted);
  }

  .live {
    position: fixed;
    z-index: 30;
    top: calc(var(--top-bar) + 5.5rem);
    left: 0.6rem;
  }

  .brief {
    position: static;
    display: grid;
    flex-basis: 100%;
    order: -1;
  }

  aside {
    position: relative;
    width: min(23rem, 100vw - 1.2rem);
    padding: 0.8rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .later {
    position: absolute;
    top: 0;
    right: 0;
  }

  .window {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  p {
    margin: 0;
    font-weight: 600;

    &:empty {
      position: absolute;
    }
  }

  .accepted {
    color: var(--success);
  }

  .declined {
    color: var(--danger);
  }

  .when {
    color: var(--text-muted);
    font-size: 0.85rem;
    line-height: 1.25;
    font-weight: 400;
  }

  @media (width >= 1250px) {
    .opener {
      width: 100%;
    }

    .live {
      inset: auto 0.75rem 3.8rem auto;
    }

    aside {
      width: 22rem;
    }
  }
</style>
