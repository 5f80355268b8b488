<!-- @component A table that still has open seats, with the link that fills them. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { tablePath } from "../router.svelte";
  import { copy, isLoopback } from "./invite";
  import Porch from "./Porch.svelte";
  import SeatList from "./SeatList.svelte";

  let { table }: { table: Table } = $props();

  const id = $props.id();
  const count = $derived(table.seats.filter(({ kind }) => kind === "open").length);
  let field = $state<HTMLInputElement>();
  let copied = $state<boolean>();
</script>

<Porch
  game={table.game}
  title={t("lobby-title", { count })}
  text={t(table.invite ? "lobby-text" : "lobby-watching")}
>
  <SeatList {table} />
  {#if table.invite}
    <div>
      <label for={id}>{t("lobby-link")}</label>
      <div class="link">
        <input
          {id}
          class="field"
          readonly
          value="{location.origin}{tablePath(table.id)}?invite={table.invite}"
          bind:this={field}
          onfocus={() => field?.select()}
        />
        <button class="button primary" onclick={async () => (copied = field && (await copy(field)))}>
          <Icon name={copied ? "check" : "copy"} />{t("lobby-copy")}
        </button>
      </div>
      <p role="status" class={{ copied }}>
        {#if copied !== undefined}{t(copied ? "lobby-copied" : "lobby-copy-failed")}{/if}
      </p>
    </div>
    {#if isLoopback(location.hostname)}
      <aside>
        <Icon name="warning" />
        <div>
          <strong>{t("lobby-loopback")}</strong>
          {t("lobby-loopback-help")}
          <code>starhall serve --host 0.0.0.0</code>
        </div>
      </aside>
    {/if}
  {/if}
</Porch>

<style>
  label {
    font-weight: 600;
  }

  .link {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.35rem;
  }

  input {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }

  p {
    min-height: 1.45em;
    margin: 0.3rem 0 -0.8rem;
    font-size: 0.9rem;
  }

  .copied {
    color: var(--success);
  }

  aside {
    display: flex;
    gap: 0.7rem;
    padding: 0.8rem;
    border-radius: var(--radius);
    background: rgb(255 209 102 / 0.1);
    color: var(--gold);
    font-size: 0.9rem;
  }

  aside div {
    color: var(--text);
  }

  code {
    display: block;
    margin-top: 0.4rem;
    color: var(--gold);
    user-select: all;
  }
</style>
