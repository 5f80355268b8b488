<!-- @component A record's fields: those that it has or needs, and a menu of the others. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import { getDesk } from "./desk.svelte";
  import type { FieldInfo, Path, Values } from "./editor";
  import Menu from "./Menu.svelte";
  import Notes from "./Notes.svelte";
  import Value from "./Value.svelte";
  import { byKind, fieldsOf, isUnder, withKind } from "./values";

  /** `only` names the fields to show, whether they are filled in or not. */
  let {
    path,
    record,
    label = "",
    only,
  }: { path: Path; record: string; label?: string; only?: string[] } = $props();
  const desk = getDesk();
  let body: HTMLElement;

  const values = $derived((desk.get(path) ?? {}) as Values);
  const kinds = $derived(Object.keys(desk.form.records[record]?.kinds ?? {}));
  const { some, own } = $derived(byKind(desk.form, record, values));
  const rank = ({ name, shape }: FieldInfo) =>
    kinds.includes(name)
      ? 0
      : shape.item?.record || shape.item?.item
        ? 3
        : shape.item || shape.record
          ? 2
          : 1;
  const fields = $derived(
    fieldsOf(desk.form, record)
      .filter(
        ({ name }) => !desk.module.hidden?.includes(`${record}.${name}`) && (only?.includes(name) ?? true),
      )
      .toSorted((a, b) => rank(a) - rank(b)),
  );
  const isFixed = ({ name, required }: FieldInfo) =>
    Boolean(only) || required || kinds.includes(name) || own.includes(name);
  const shown = $derived(fields.filter((it) => isFixed(it) || it.name in values));
  const spare = $derived(fields.filter((it) => !shown.includes(it) && !some.includes(it.name)));
  /** Those about the record itself, or about a field that it lacks. */
  const notes = $derived(
    desk.notes.filter(
      (it) => !only && isUnder(it.path, path) && !shown.some(({ name }) => name === it.path[path.length]),
    ),
  );

  async function add(picked: string): Promise<void> {
    const field = spare.find(({ name }) => name === picked);
    if (!field) return;
    desk.set([...path, field.name], desk.blank(field.shape, field.default));
    await tick();
    const added = `[data-path="${[...path, field.name].join(".")}"]`;
    body.querySelector<HTMLElement>(`${added} :is(input, select), ${added}:is(input, select)`)?.focus();
  }

  const turn = (name: string) => (kind: unknown) =>
    desk.set(path, withKind(desk.form, record, values, name, kind ?? undefined));
</script>

<div bind:this={body}>
  {#each shown as field (field.name)}
    {const { name } = $derived(field)}
    <Value
      path={[...path, name]}
      shape={field.shape}
      {name}
      label={desk.words.field(name, record)}
      usual={field.required ? undefined : field.default}
      removable={!isFixed(field)}
      onchange={kinds.includes(name) ? turn(name) : undefined}
    />
  {/each}
  {#if spare.length}
    <Menu
      label={t("editor-add-field", { what: label })}
      items={spare.map(({ name }) => [name, desk.words.field(name, record)])}
      onpick={add}
    />
  {/if}
  <Notes {notes} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.9rem;
    align-items: end;
  }
</style>
