<!-- @component A column for each way the battle can end: the attacker's best win on the left, the defender's on the right. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { percent, type Answer, type Role } from "./records";

  /** Less likely endings at the two edges would be columns of no height. */
  const VISIBLE = 0.0005;
  const MOST_LABELS = 14;

  let { answer }: { answer: Answer } = $props();

  function wins(side: Role) {
    const chances = answer.wins_with[side] ?? [];
    return chances.slice(0, chances.findLastIndex((it) => it >= VISIBLE) + 1).map((chance, at) => ({
      side,
      count: at + 1,
      chance,
      text: t("ti4-odds-bar", { side, count: at + 1, chance: percent(chance, 1) }),
    }));
  }

  const columns = $derived([
    ...wins("attacker").toReversed(),
    {
      side: "draw",
      count: 0,
      chance: answer.draw,
      text: `${t("ti4-odds-outcome-draw")}: ${percent(answer.draw, 1)}`,
    },
    ...wins("defender"),
  ]);
  const tallest = $derived(Math.max(...columns.map((it) => it.chance)));
  const every = $derived(Math.ceil(columns.length / MOST_LABELS));
</script>

<figure>
  <figcaption>{t("ti4-odds-chart")}</figcaption>
  <ol>
    {#each columns as { side, count, chance, text } (`${side}${count}`)}
      <li class={side} title={text} data-column="{side}:{count}">
        <span class="visually-hidden">{text}</span>
        <span class="plot" aria-hidden="true">
          {#if every === 1 ? chance >= 0.005 : chance === tallest}<b>{percent(chance)}</b>{/if}
          <span class="column" style:--share={chance / tallest}></span>
        </span>
        <span class="count" aria-hidden="true">{count % every ? "" : count}</span>
      </li>
    {/each}
  </ol>
  <p aria-hidden="true">
    <span class="attacker">← {t("ti4-odds-attacker")}</span>
    <span>{t("ti4-odds-chart-axis")}</span>
    <span class="defender">{t("ti4-odds-defender")} →</span>
  </p>
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    font-weight: 600;
  }

  ol {
    display: flex;
    justify-content: center;
    margin: 0.3rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    flex: 0 1 4rem;
    min-width: 0;
    color: var(--text-muted);
    font-size: 0.75rem;
  }

  .attacker {
    color: var(--attacker);
  }

  .defender {
    color: var(--defender);
  }

  .plot {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    height: 10.2rem;
    border-bottom: 1px solid var(--line-strong);
  }

  b {
    font-size: 0.7rem;
    font-weight: 500;
    font-stretch: 85%;
  }

  .column {
    width: 82%;
    height: calc(9rem * var(--share));
    border-radius: 3px 3px 0 0;
    background-color: currentColor;
    transition: height var(--slow);
  }

  .draw .column {
    background-image: repeating-linear-gradient(135deg, transparent 0 3px, var(--surface) 3px 5px);
  }

  li:hover .column {
    filter: brightness(1.25);
  }

  .count {
    display: flex;
    justify-content: center;
    color: var(--text);
  }

  p {
    display: flex;
    gap: 0.6rem;
    justify-content: space-between;
    margin: 0.1rem 0 0;
    color: var(--text-muted);
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: center;

    :is(.attacker, .defender) {
      white-space: nowrap;
    }
  }
</style>
