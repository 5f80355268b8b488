<!-- @component The orders that a seat has given, and those that it can give. -->
<script lang="ts">
  import { api } from "../../api/http";
  import type { OrderForm } from "../../api/types";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Table, Telling } from "../game";
  import { explain } from "../words";
  import Choices from "./Choices.svelte";
  import { isSame, summary, type Named, type OrderWords } from "./words";

  interface Props {
    table: Table;
    token: string;
    telling: Telling;
    words: OrderWords;
    onclose: () => void;
  }

  let { table, token, telling, words, onclose }: Props = $props();
  const { id, game, cursor } = $derived(table);
  let forms = $state.raw<OrderForm[]>([]);
  let editing = $state.raw<OrderForm | null>(null);
  let chosen = $state<string[][]>([]);
  let failure = $state.raw<unknown>(null);

  const tags = $derived([...new Set(forms.map((it) => it.tag))]);
  const complete = $derived(editing?.fields.every((it, at) => (chosen[at]?.length ?? 0) >= it.least));
  const wordOf = (option: string) => words.option(option, telling);
  const titleOf = (named: Named) => `${t(`${game}-order-${named.tag}`)}: ${words.subject(named, telling)}`;

  $effect(() => {
    void cursor; // What can be ordered changes as the game goes on.
    api.orderForms(id, token).then(
      (it) => (forms = it),
      (error) => (failure = error),
    );
  });

  /** The button that led here is gone, so a keyboard needs a new place to start. */
  const lead = (words: HTMLElement) => words.focus();

  function edit(form: OrderForm): void {
    const before = table.orders.find((it) => isSame(it, form))?.choices;
    chosen = form.fields.map(({ options, least, most }) =>
      before ? before.filter((it) => options.includes(it)) : options.slice(0, most === 1 ? least : 0),
    );
    [editing, failure] = [form, null];
  }

  async function send({ tag, subject }: Named, choices: string[] | null): Promise<void> {
    try {
      await api.setOrder(id, token, { tag, subject, choices });
      [editing, failure] = [null, null];
    } catch (error) {
      failure = error;
    }
  }
</script>

<Dialog --dialog-width="40rem" open title={editing ? titleOf(editing) : t("orders-title")} {onclose}>
  {#if failure}<p class="failure" role="alert" tabindex="-1" {@attach lead}>{explain(failure)}</p>{/if}
  {#if editing}
    {const form = $derived(editing)}
    <p tabindex="-1" {@attach lead}>
      {t(`${game}-order-${form.tag}-help`, { subject: form.subject || null })}
    </p>
    {#each form.fields as field, at (field.name)}
      {#if field.options.length}
        <Choices
          {field}
          label={t(`${game}-order-field-${field.name}`)}
          {wordOf}
          chosen={chosen[at] ?? []}
          onchange={(it) => (chosen[at] = it)}
        />
      {/if}
    {/each}
    <div class="buttons">
      <button class="button" onclick={() => (editing = null)}>{t("orders-back")}</button>
      <button class="button primary" disabled={!complete} onclick={() => send(form, chosen.flat())}>
        {chosen.flat().length ? t("orders-give") : t(`${game}-order-${form.tag}-empty`)}
      </button>
    </div>
  {:else}
    <p tabindex="-1" {@attach lead}>{t("orders-help")}</p>
    {#if table.orders.length}
      <ul aria-label={t("orders-given")}>
        {#each table.orders as order (`${order.tag} ${order.subject}`)}
          <li class={{ failed: order.failed }}>
            <div>
              <b>{titleOf(order)}</b>
              <span>{order.failed ? t("orders-failed") : summary(game, order, wordOf)}</span>
            </div>
            <button
              class="button quiet round"
              aria-label={t("orders-cancel", { order: titleOf(order) })}
              onclick={() => send(order, null)}
            >
              <Icon name="close" />
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#each tags as tag (tag)}
      <h3>{t(`${game}-order-${tag}`)}</h3>
      <div class="subjects">
        {#each forms.filter((it) => it.tag === tag) as form (form.subject)}
          <button class="button" onclick={() => edit(form)}>{words.subject(form, telling)}</button>
        {/each}
      </div>
    {:else}
      <p>{t("orders-none")}</p>
    {/each}
  {/if}
</Dialog>

<style>
  p {
    margin: 0 0 0.8rem;
    outline: none;
    scroll-margin-top: 5rem;
    color: var(--text-muted);
  }

  h3 {
    margin: 1rem 0 0.4rem;
    font-size: 1rem;
  }

  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 0.25rem 0.35rem 0.8rem;
    border-radius: var(--radius);
    background: var(--surface-raised);
    box-shadow: inset 3px 0 var(--accent);

    &.failed {
      box-shadow: inset 3px 0 var(--danger);
    }

    span {
      display: block;
      color: var(--text-muted);
      font-size: 0.9rem;
    }
  }

  .subjects,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .buttons {
    position: sticky;
    bottom: 0;
    justify-content: end;
    padding: 0.6rem 0;
    background: var(--surface);
  }

  .failure {
    color: var(--danger);
  }
</style>
