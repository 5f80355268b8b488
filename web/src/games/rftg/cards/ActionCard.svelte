<!-- @component An action card, at 5:7 across its parent. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { BONUSES } from "./spell";
  import { ACTION_PHASES, NUMERALS } from "./phases";
  import type { Action } from "./types";

  let { action }: { action: Action } = $props();
  const phase = $derived(ACTION_PHASES[action]);
</script>

<div class="card" style:--phase="var(--phase-{phase})">
  <div class="face">
    <div class="head" aria-hidden="true">
      <span>{NUMERALS[phase]}</span>
      <Icon name={action === "consume_trade" ? "trade" : phase} size="1em" />
    </div>
    <div class="name">{t(`rftg-action-${action}`)}</div>
    <div class="icons"><Glyphs glyphs={BONUSES[action]} /></div>
    <div class="bonus">{t(`rftg-action-${action}-bonus`)}</div>
  </div>
</div>

<style>
  .card {
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 5 / 7;
    user-select: none;
  }

  .face {
    display: grid;
    grid-template: 23cqw 37cqw 1fr 46cqw / minmax(0, 1fr);
    height: 140cqw;
    overflow: hidden;
    border: max(1px, 0.9cqw) solid var(--phase);
    border-radius: 7cqw;
    background:
      repeating-radial-gradient(
        circle at 50% 52%,
        transparent 0 15cqw,
        rgb(255 255 255 / 0.06) 15.5cqw 16cqw,
        transparent 16.5cqw
      ),
      radial-gradient(circle at 50% 52%, color-mix(in srgb, var(--phase) 36%, var(--space)), var(--space) 85%);
    color: var(--text);
    text-align: center;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 7cqw;
    background: linear-gradient(100deg, var(--phase), color-mix(in srgb, var(--phase) 75%, #000));
    color: var(--ink);
    font-size: 19cqw;
    font-weight: 800;
    line-height: 1;
  }

  .name,
  .icons,
  .bonus {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 3cqw;
  }

  .name {
    padding-top: 3cqw;
    font-size: 15cqw;
    font-weight: 700;
    font-stretch: 85%;
    line-height: 0.95;
  }

  .icons {
    --glyph: 25cqw;
  }

  .bonus {
    padding: 0 4cqw;
    background: rgb(6 9 22 / 0.6);
    font-size: clamp(10px, 10.5cqw, 16px);
    font-stretch: 82%;
    line-height: 1.1;
  }

  @container (width < 76px) {
    .face {
      grid-template-rows: 32cqw 46cqw 1fr;
    }

    .name {
      font-size: 19cqw;
      font-stretch: 70%;
    }

    .bonus {
      display: none;
    }
  }
</style>
