<script lang="ts">
  import { t } from "../shared/i18n.svelte";

  let { value = $bindable(), required = false }: { value: string; required?: boolean } = $props();
</script>

<label>
  <span>{t("form-name")}</span>
  <input
    class="field"
    autocomplete="nickname"
    maxlength="24"
    pattern=".*\S.*"
    placeholder={required ? undefined : t("form-name-optional")}
    {required}
    bind:value
  />
</label>

<style>
  label {
    display: grid;
    gap: 0.35rem;
  }

  span {
    font-weight: 600;
  }

  input {
    width: 100%;
  }

  input::placeholder {
    color: var(--text-muted);
  }
</style>
