<!-- @component A symbol and a number, or a number out of another. -->
<script lang="ts">
  import Sign from "./Sign.svelte";
  import type { SignName } from "./signs";
  import { signName } from "./texts";

  let { sign, value, of }: { sign: SignName; value: number | string; of?: number } = $props();
</script>

<span class="amount" title={signName(sign)}>
  <Sign name={sign} size="0.95em" /><span class="visually-hidden">{signName(sign)}:</span>
  <span>
    <b>{value}</b>{#if of !== undefined}<small>/{of}</small>{/if}
  </span>
</span>

<style>
  .amount {
    position: relative;
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    font-weight: 650;
  }

  small {
    color: var(--text-muted);
    font-size: 0.85em;
  }
</style>
