<!-- @component A number between a minus and a plus. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";

  interface Props {
    label: string;
    value: number;
    min?: number;
    max: number;
    /** A stable name for tests. */
    name?: string;
    onchange: (value: number) => void;
  }

  let { label, value, min = 0, max, name, onchange }: Props = $props();
</script>

<div class="stepper" role="group" aria-label={label} data-stepper={name}>
  <button
    class="button round"
    aria-label={t("ti4-panel-fewer", { what: label })}
    data-fewer
    disabled={value <= min}
    onclick={() => onchange(value - 1)}
  >
    <Icon name="minus" size="1em" />
  </button>
  <output>{value}</output>
  <button
    class="button round"
    aria-label={t("ti4-panel-more", { what: label })}
    data-more
    disabled={value >= max}
    onclick={() => onchange(value + 1)}
  >
    <Icon name="plus" size="1em" />
  </button>
</div>

<style>
  .stepper {
    display: inline-flex;
    align-items: center;
  }

  output {
    min-width: 1.35em;
    font-size: 1.2rem;
    font-weight: 700;
    text-align: center;
  }

  @media (pointer: fine) {
    .stepper {
      --target: 34px;
    }
  }
</style>
