<!-- @component An offer being put together for one partner. Nobody sees it until it is sent. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import type { Play } from "../play.svelte";
  import { playerAt, type PartnerView } from "../view";
  import Pile from "./Pile.svelte";
  import { LONGEST_REMARK, offerOptions, promiseName, within, type Terms } from "./terms";

  interface Props {
    play: Play;
    seat: number;
    partner: PartnerView;
    terms: Terms;
    onchange: (terms: Terms) => void;
    onsend: (options: string[]) => void;
  }

  let { play, seat, partner, terms, onchange, onsend }: Props = $props();
  // The game goes on while the window is open, so the terms shrink to what is still there.
  const possible = $derived<Terms>({
    gives: within(terms.gives, playerAt(play.view, seat), play.you?.notes ?? [], play.you?.action_cards),
    asks: within(terms.asks, playerAt(play.view, partner.seat), partner.notes),
    promise: partner.promises.find((it) => it === terms.promise) ?? null,
    remark: terms.remark,
  });
  const options = $derived(offerOptions(partner.seat, possible));
  const allowed = $derived(play.session.asides.includes(`draft:${partner.seat}`));
</script>

<div class="piles">
  <Pile
    {play}
    {seat}
    goods={possible.gives}
    notes={play.you?.notes ?? []}
    cards={partner.action_cards}
    onchange={(gives) => onchange({ ...terms, gives })}
  />
  <Pile
    {play}
    seat={partner.seat}
    goods={possible.asks}
    notes={partner.notes}
    cards={partner.action_cards}
    onchange={(asks) => onchange({ ...terms, asks })}
  >
    {#if partner.promises.length}
      <select
        class="field"
        data-promise
        aria-label={t("ti4-panel-promise")}
        value={possible.promise ?? ""}
        onchange={({ currentTarget }) => onchange({ ...terms, promise: currentTarget.value || null })}
      >
        <option value="">{t("ti4-panel-no-promise")}</option>
        {#each partner.promises as promise (promise)}<option value={promise}>
            {promiseName(play, promise)}
          </option>{/each}
      </select>
    {/if}
  </Pile>
</div>
<input
  class="field"
  data-remark
  maxlength={LONGEST_REMARK}
  aria-label={t("ti4-panel-remark")}
  placeholder={t("ti4-panel-remark")}
  value={terms.remark}
  oninput={({ currentTarget }) => onchange({ ...terms, remark: currentTarget.value })}
/>
<footer>
  <p>
    {t(
      !allowed && !play.session.behind
        ? "ti4-panel-no-more-offers"
        : possible.promise
          ? "ti4-panel-binds"
          : "ti4-panel-washing",
    )}
  </p>
  <button
    class="button primary"
    data-option="offer"
    disabled={!options || !allowed || play.session.busy}
    onclick={() => options && onsend(options)}
  >
    {t("ti4-panel-send-offer")}
  </button>
</footer>

<style>
  .piles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.6rem;
  }

  footer {
    display: flex;
    gap: 0.8rem;
    align-items: center;
  }

  p {
    flex: 1;
    margin: 0;
    color: var(--text-muted);
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
