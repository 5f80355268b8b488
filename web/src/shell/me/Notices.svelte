<!-- @component Where the player is told that it is their turn. -->
<script lang="ts">
  import { api } from "../../api/http";
  import type { Address, Site } from "../../api/types";
  import { language, t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { Attempt } from "../attempt.svelte";
  import Failure from "../Failure.svelte";
  import { playerKey } from "../player";
  import Select from "../Select.svelte";
  import { obstacle, ownAddress, subscribe, unsubscribe } from "./push";

  const attempt = new Attempt();
  let site = $state.raw<Site>();
  let addresses = $state.raw<Address[]>([]);
  let service = $state("");
  let target = $state("");
  let done = $state("");

  const isOwn = ({ id }: Address) => id === ownAddress();
  const nameOf = (it: Address) =>
    it.service === "push" ? t("notices-browser", { own: isOwn(it) }) : `${it.service}: ${it.target}`;

  function change(deed: () => Promise<unknown>, word = ""): void {
    done = "";
    void attempt.run(async () => {
      await deed();
      addresses = await api.addresses(playerKey());
      done = word;
    });
  }

  change(async () => {
    site = await api.site();
    service = site.services[0] ?? "";
  });

  async function remove(address: Address): Promise<void> {
    await api.removeAddress(playerKey(), address.id);
    if (isOwn(address)) await unsubscribe();
  }

  async function add(): Promise<void> {
    const address = { service, target: target.trim(), language: language.current, p256dh: "", auth: "" };
    await api.addAddress(playerKey(), address);
    target = "";
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    change(add, "notices-added");
  }
</script>

<p class="form-help">{t("notices-help")}</p>
{#if addresses.length}
  <ul aria-label={t("notices-list")}>
    {#each addresses as address (address.id)}
      {const name = $derived(nameOf(address))}
      <li>
        <span>{name}</span>
        <button
          class="button quiet test"
          aria-label="{t('notices-test')}: {name}"
          onclick={() => change(() => api.testAddress(playerKey(), address.id), "notices-sent")}
        >
          {t("notices-test")}
        </button>
        <button
          class="button quiet round"
          aria-label={t("notices-remove", { name })}
          onclick={() => change(() => remove(address), "notices-removed")}
        >
          <Icon name="close" />
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if site}
  {const why = $derived(obstacle(site))}
  {#if why}
    <p class="form-help">{t(`notices-push-${why}`)}</p>
  {:else if !addresses.some(isOwn)}
    <button class="button primary" disabled={attempt.busy} onclick={() => change(subscribe, "notices-added")}>
      <Icon name="bell" />{t("notices-push")}
    </button>
  {/if}
  {#if site.services.length}
    <form class="form-rows" {onsubmit}>
      <Select label={t("notices-service")} values={site.services} bind:value={service} />
      <label>
        {t("notices-target")}
        <input
          class="field"
          required
          maxlength="2000"
          autocapitalize="off"
          spellcheck="false"
          bind:value={target}
        />
      </label>
      <button class="button" disabled={attempt.busy}><Icon name="plus" />{t("notices-add")}</button>
    </form>
  {:else}
    <p class="form-help">{t("notices-no-services")}</p>
  {/if}
{/if}
<Failure error={attempt.error} />
<p class="done" role="status">{done && t(done)}</p>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    padding-left: 0.9rem;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .test {
    padding: 0 0.6rem;
    color: var(--accent);
  }

  label {
    display: grid;
    gap: 0.35rem;
    font-weight: 600;
  }

  input {
    width: 100%;
    font-weight: 400;
  }

  .done {
    margin: -0.5rem 0;
    color: var(--success);
  }
</style>
