<!-- @component Where a private link leads. It asks first: whoever made the link could see all that is played here. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { api } from "../../api/http";
  import type { MyTable } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import { shrug } from "../attempt.svelte";
  import Deed from "../company/Deed.svelte";
  import { isKey, knownKey } from "../player";
  import { navigate } from "../router.svelte";
  import DeadEnd from "../table/DeadEnd.svelte";
  import Porch from "../table/Porch.svelte";
  import { allTickets } from "../tickets";
  import { adopt } from "./identity";

  let props: { key: string } = $props();
  const key = untrack(() => props.key);

  const own = allTickets().length;
  let tables = $state.raw<MyTable[]>();
  let bring = $state(false);
  const name = $derived(
    tables?.map(({ seats, mine }) => seats[mine[0]?.seat ?? 0]?.name).find(Boolean) ?? null,
  );
  const home = () => navigate("/", { replace: true });

  onMount(() => {
    // Out of the address bar, where it could be seen or shared by mistake.
    history.replaceState(null, "", "/me");
    if (key === knownKey()) home();
    else if (isKey(key)) api.myTables(key, 0).then((found) => (tables = found), shrug);
  });
</script>

{#if isKey(key)}
  <Porch title={t("adopt-title")} text={t("adopt-text")}>
    <Deed label={t("adopt-do")} deed={() => adopt(key, bring)} ondone={home} oncancel={home}>
      <p role="status">
        {#if tables}{t("adopt-tables", { count: tables.length })} {name && t("adopt-name", { name })}{/if}
      </p>
      {#if own}
        <label><input type="checkbox" bind:checked={bring} />{t("adopt-bring", { count: own })}</label>
        <p class="form-help">{t("adopt-bring-help")}</p>
      {/if}
    </Deed>
  </Porch>
{:else}
  <DeadEnd title={t("problem-bad-key")} text={t("lost-page-text")} />
{/if}

<style>
  p {
    margin: 0;
  }

  label {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: var(--target);
  }

  input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    accent-color: var(--accent);
  }
</style>
