<!-- @component A card, large, with each of its icons explained. The parent gives the card's name as a heading. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import CardFace from "./CardFace.svelte";
  import { clausesOverlap } from "./clauses";
  import type { Glyph } from "../../../shared/glyphs/glyph";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { isMarked } from "./keywords";
  import { spellClause, spellCost, spellPower } from "./spell";
  import { describeClause, describeKind, describePoints, describePower } from "./help";
  import { NUMERALS, POWER_PHASES } from "./phases";
  import type { Card, Catalogue } from "./types";

  interface Props {
    card: Card;
    catalogue: Catalogue;
    /** The cards of the tableau that this 6-cost development now counts. */
    counted?: { card: string; vp: number }[];
  }

  let { card, catalogue, counted }: Props = $props();

  const phases = $derived(POWER_PHASES.filter((phase) => card.powers[phase].length));
  const byCard = $derived(card.scoring.some((clause) => clause.per === "card"));
</script>

{#snippet row(glyphs: Glyph[], words: string, note?: string)}
  <li class="row">
    <div class="icons"><Glyphs {glyphs} /></div>
    <p>
      {words}
      {#if note}<small>{note}</small>{/if}
    </p>
  </li>
{/snippet}

<div class="help">
  <div class="picture"><CardFace {card} /></div>
  <div class="words">
    <ul>
      {@render row(
        [spellCost(card)],
        describeKind(card),
        card.defense === null ? undefined : t("rftg-help-conquer", { defense: card.defense }),
      )}
      {@render row([{ is: "vp", text: card.scoring.length ? "?" : String(card.vp) }], describePoints(card))}
      {#if card.good}
        {@render row(
          [{ is: "good", good: card.good }],
          t("rftg-help-price", { cards: catalogue.trade_prices[card.good] }),
          card.supply === "windfall" ? t("rftg-help-windfall") : undefined,
        )}
      {/if}
      {#each card.keywords.filter(isMarked) as keyword (keyword)}
        {@render row([{ is: "keyword", keyword }], t(`rftg-help-keyword-${keyword}`))}
      {/each}
    </ul>
    {#if card.start_world !== null}<small>
        {t("rftg-help-start-world", { number: card.start_world })}
      </small>{/if}

    {#each phases as phase (phase)}
      <h3 style:--colour="var(--phase-{phase})">
        <span aria-hidden="true">{NUMERALS[phase]}</span>{t(`rftg-phase-${phase}`)}
      </h3>
      <ul>
        {#each card.powers[phase] as power, index (index)}
          {@render row(spellPower(phase, power, card), describePower(phase, power))}
        {/each}
      </ul>
    {/each}

    {#if card.scoring.length}
      <h3>{t("rftg-help-scoring")}</h3>
      <ul>
        {#each card.scoring as clause, index (index)}
          {@render row(spellClause(clause), describeClause(clause, catalogue))}
        {/each}
      </ul>
      {#if clausesOverlap(card, catalogue)}<small>{t("rftg-help-first-clause")}</small>{/if}
    {/if}

    {#if counted && byCard}
      <h3>{t("rftg-help-counted")}</h3>
      <ul class="counted">
        {#each counted as { card: id, vp } (id)}
          {const other = $derived(catalogue.cards[id])}
          {#if other}
            <li>
              <CardFace card={other} />
              <span class="visually-hidden">{other.name}:</span>
              {t("rftg-help-vp", { vp })}
            </li>
          {/if}
        {/each}
      </ul>
      {#if !counted.length}<small>{t("rftg-help-counted-none")}</small>{/if}
    {/if}
  </div>
</div>

<style>
  .help {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    align-items: start;
    justify-content: center;
  }

  .picture {
    flex: 0 0 min(16rem, 54vw);
  }

  .words {
    flex: 1 1 18rem;
    min-width: 0;
  }

  ul,
  p {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .row {
    display: grid;
    grid-template-columns: 5rem 1fr;
    gap: 0.75rem;
    align-items: center;
    padding: 0.3rem 0;
    font-size: 0.95rem;
    line-height: 1.3;
  }

  .icons {
    --glyph: 1.75rem;
    display: flex;
    justify-content: center;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  h3 {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin: 0.6rem 0 0.2rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    color: var(--colour, var(--gold));
    font-size: 0.95rem;
  }

  h3 span {
    min-width: 1.7rem;
    padding: 0.1rem 0;
    border-radius: 5px;
    background: var(--colour);
    color: var(--ink);
    font-weight: 800;
    text-align: center;
  }

  .counted {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4rem, 1fr));
    gap: 0.5rem;
    margin-top: 0.5rem;
    font-weight: 600;
    text-align: center;
  }
</style>
