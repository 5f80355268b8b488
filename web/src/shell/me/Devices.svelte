<!-- @component The private link: showing it, opening one, and leaving a device that is not one's own. -->
<script lang="ts">
  import { Problem } from "../../api/http";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { Attempt, shrug } from "../attempt.svelte";
  import Deed from "../company/Deed.svelte";
  import Failure from "../Failure.svelte";
  import { isKey, playerKey } from "../player";
  import { navigate, partOf } from "../router.svelte";
  import ShareLink from "../table/ShareLink.svelte";
  import { allTickets, attach } from "../tickets";
  import { forget } from "./identity";

  const attempt = new Attempt();
  let shown = $state(false);
  let leaving = $state(false);
  let pasted = $state("");

  /** The link must carry even the seats that were taken before this browser had a key. */
  async function reveal(): Promise<void> {
    const loose = allTickets().filter(({ player }) => !player);
    await Promise.all(loose.map((ticket) => attach(ticket).catch(shrug)));
    shown = true;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const key = partOf(pasted, "key") ?? "";
    if (isKey(key)) navigate(`/me#key=${key}`);
    else attempt.error = new Problem(422, "bad_key");
  }
</script>

<p class="form-help">{t("devices-help")}</p>
{#if shown}
  <ShareLink label={t("devices-link")} path="/me#key={playerKey()}" />
{:else}
  <button class="button primary" onclick={() => attempt.run(reveal)}>
    <Icon name="link" />{t("devices-show")}
  </button>
{/if}
<form {onsubmit}>
  <label>
    {t("devices-paste")}
    <input class="field" required autocomplete="off" spellcheck="false" bind:value={pasted} />
  </label>
  <button class="button">{t("devices-open")}</button>
</form>
<Failure error={attempt.error} />
<button class="button danger" onclick={() => (leaving = true)}>{t("devices-forget")}</button>

<Dialog --dialog-width="30rem" open={leaving} title={t("devices-forget")} onclose={() => (leaving = false)}>
  <Deed
    grave
    label={t("devices-forget-do")}
    deed={forget}
    ondone={() => navigate("/")}
    oncancel={() => (leaving = false)}
  >
    <p class="form-help">{t("devices-forget-text")}</p>
  </Deed>
</Dialog>

<style>
  form {
    display: flex;
    gap: 0.5rem;
    align-items: end;
  }

  label {
    display: grid;
    flex: 1;
    gap: 0.35rem;
    font-weight: 600;
  }

  input {
    width: 100%;
    font-weight: 400;
  }
</style>
