<!-- @component The player's own page, or with `key` the page that a private link opens. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import NameField from "../NameField.svelte";
  import { playerName } from "../player";
  import { remember } from "../storage";
  import TopBar from "../table/TopBar.svelte";
  import Adopt from "./Adopt.svelte";
  import Devices from "./Devices.svelte";
  import NightForm from "./NightForm.svelte";
  import Notices from "./Notices.svelte";

  let { key }: { key: string | null } = $props();
  let name = $state(playerName());
  $effect(() => {
    if (key === null) remember("name", name.trim());
  });
</script>

<svelte:head><title>{t("me-title")} · Starhall</title></svelte:head>

<TopBar title={t("me-title")} />
{#if key === null}
  <main>
    <section class="panel form-rows" aria-labelledby="me-you">
      <h2 id="me-you">{t("me-you")}</h2>
      <NameField bind:value={name} />
      <p class="form-help">{t("me-name-help")}</p>
      <NightForm />
    </section>
    <section class="panel form-rows" aria-labelledby="me-notices">
      <h2 id="me-notices">{t("notices-title")}</h2>
      <Notices />
    </section>
    <section class="panel form-rows" aria-labelledby="me-devices">
      <h2 id="me-devices">{t("devices-title")}</h2>
      <Devices />
    </section>
  </main>
{:else}
  <Adopt {key} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 1rem;
    align-items: start;
    max-width: 80rem;
    margin: auto;
    padding: clamp(0.75rem, 3vw, 2rem);
  }

  section {
    padding: 1.25rem;
  }

  h2 {
    font-size: 1.25rem;
  }

  p {
    margin-top: -0.6rem;
  }
</style>
