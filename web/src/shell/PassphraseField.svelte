<!-- @component Asks for the site's passphrase, if it has one, and keeps it for the request that needs it. -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import { passphrase } from "./player";
  import { SiteInfo } from "./site.svelte";
  import { remember } from "./storage";

  const id = $props.id();
  const site = new SiteInfo();
</script>

{#if site.current?.passphrase}
  <div>
    <label for={id}>{t("form-passphrase")}</label>
    <input
      {id}
      class="field"
      type="password"
      autocomplete="current-password"
      aria-describedby="{id}-help"
      required
      value={passphrase() ?? ""}
      oninput={({ currentTarget }) => remember("passphrase", currentTarget.value)}
    />
    <p id="{id}-help" class="form-help">{t("form-passphrase-help")}</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 0.35rem;
  }

  label {
    font-weight: 600;
  }

  input {
    width: 100%;
  }
</style>
