<!-- @component The game on a page, and what the icons mean. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import type { Glyph } from "../../../shared/glyphs/glyph";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import GoodMark from "../cards/GoodMark.svelte";
  import { ACTION_PHASES, NUMERALS } from "../cards/phases";
  import type { Good } from "../cards/types";
  import { getPlay } from "../play.svelte";
  import { PHASES } from "../view";

  const LEGEND: Record<string, Glyph> = {
    development: { is: "development", text: "2" },
    world: { is: "world", text: "3" },
    military: { is: "world", text: "4", military: true },
    production: { is: "world", text: "2", good: "novelty", supply: "production" },
    windfall: { is: "world", text: "1", good: "genes", supply: "windfall" },
    vp: { is: "vp", text: "2" },
    draw: { is: "card", text: "+1" },
    good: { is: "good", good: null },
    strength: { is: "world", text: "+1", military: true },
    hand: { is: "icon", name: "hand" },
    chips: { is: "icon", name: "chips" },
    army: { is: "icon", name: "military" },
    tableau: { is: "icon", name: "tableau" },
  };

  const play = getPlay();
  const prices = $derived(Object.entries(play.session.catalogue.trade_prices) as [Good, number][]);
</script>

<p>{t("rftg-rules-round", { advanced: play.view.options.advanced })}</p>
<dl class="phases">
  {#each PHASES as phase (phase)}
    <dt style:color="var(--phase-{phase})">{NUMERALS[phase]} · {t(`rftg-phase-${phase}`)}</dt>
    <dd>
      {t(`rftg-rules-${phase}`)}
      {#each Object.entries(ACTION_PHASES).filter(([, it]) => it === phase) as [action] (action)}
        {const bonus = $derived(t("rftg-action-bonus", { bonus: t(`rftg-action-${action}-bonus`) }))}
        <small>{action === phase ? bonus : `${t(`rftg-action-${action}`)}. ${bonus}`}</small>
      {/each}
    </dd>
  {/each}
</dl>
<p>{t("rftg-rules-end")}</p>

<h3>{t("rftg-rules-prices")}</h3>
<ul>
  {#each prices as [good, cards] (good)}
    <li>
      <span aria-hidden="true"><GoodMark {good} size="1.5rem" /></span>
      {t(`rftg-good-${good}`)}: {t("rftg-reward", { vp: 0, cards })}
    </li>
  {/each}
</ul>

<h3>{t("rftg-rules-icons")}</h3>
<ul>
  {#each Object.entries(LEGEND) as [name, glyph] (name)}
    <li><span><Glyphs glyphs={[glyph]} /></span>{t(`rftg-legend-${name}`)}</li>
  {/each}
</ul>

<h3>{t("rftg-rules-controls")}</h3>
<p>{t("rftg-rules-pointer")}</p>
<p>{t("rftg-rules-keyboard")}</p>

<style>
  p {
    margin: 0.5rem 0;
  }

  h3 {
    margin: 1rem 0 0.5rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }

  .phases {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.6rem 1rem;
    line-height: 1.3;
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin: 0;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.875rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 0.5rem 1rem;
    margin: 0;
    padding: 0;
  }

  li {
    --glyph: 1.9rem;
    display: grid;
    grid-template-columns: 2.4rem 1fr;
    gap: 0.5rem;
    align-items: center;
    font-size: 0.95rem;
    line-height: 1.25;

    & span {
      justify-self: center;
    }
  }

  @media (width < 600px) {
    .phases {
      grid-template-columns: 1fr;
      gap: 0;
    }

    dd {
      margin-bottom: 0.6rem;
    }
  }
</style>
