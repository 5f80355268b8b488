<!-- @component Every piece of the pack, by section, with a search. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import StandInMark from "../../shared/StandInMark.svelte";
  import { find, wordsOf } from "../guide/search";
  import { follow } from "../router.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Path, Values } from "./editor";
  import { freeId, isSame, type Section } from "./values";

  let { address, go }: { address: (path: Path) => string; go: (path: Path) => void } = $props();
  const desk = getDesk();
  let query = $state("");
  let opened = $state<Record<string, boolean>>({});

  const words = $derived(wordsOf(query));
  const found = $derived(
    desk.sections
      .map((section) => ({
        section,
        pieces: find(section.pieces, words, (it) => [
          desk.nameOf(it),
          `${it.values.name ?? ""} ${it.values.name_pl ?? ""}`,
        ]),
      }))
      .filter(({ pieces }) => pieces.length || !words.length),
  );

  $effect(() => {
    const [first, second] = desk.path;
    if (first) opened[typeof second === "number" ? first : "boards"] = true;
  });

  function add({ name, shape, pieces }: Section): void {
    if (!shape?.item) return;
    const id = freeId(
      "new",
      desk.pieces.map((it) => it.values.id),
    );
    // What must be given and is spelt like an id, such as a stack, starts as the id too.
    const blank = Object.entries(desk.blank(shape.item) as Values).map(([key, it]) => [key, it ?? id]);
    desk.set([name, pieces.length], { ...Object.fromEntries(blank), id, name: t("editor-new-name") });
    query = "";
    go([name, pieces.length]);
  }
</script>

<nav aria-label={t("editor-pieces")}>
  <input
    class="field"
    type="search"
    aria-label={t("editor-search")}
    placeholder={t("editor-search")}
    bind:value={query}
  />
  {#each found as { section, pieces } (section.name)}
    {const left = $derived(section.pieces.filter((it) => it.standIn !== "no").length)}
    {const open = $derived(words.length > 0 || Boolean(opened[section.name]))}
    <button class="bare head" aria-expanded={open} onclick={() => (opened[section.name] = !open)}>
      <Icon name={open ? "chevron-down" : "chevron-right"} size="1em" />
      <strong>{desk.words.field(section.name)}</strong>
      <small>{t("editor-left", { left, all: section.pieces.length })}</small>
    </button>
    {#if open}
      <ul>
        {#each pieces as piece (piece.path.join())}
          {const wrong = $derived(desk.isWrong(piece.path))}
          <li>
            <a
              href={address(piece.path)}
              aria-current={isSame(piece.path, desk.path) && "page"}
              class={{ wrong }}
              onclick={follow}
            >
              {#if wrong}<Icon name="warning" size="1.15em" />
              {:else if piece.standIn === "no"}<Icon name="check" size="1.15em" />
              {:else}<StandInMark partly={piece.standIn === "partly"} />{/if}
              {desk.nameOf(piece)}
              <span class="visually-hidden">
                {t("editor-standing", { how: wrong ? "wrong" : piece.standIn })}
              </span>
            </a>
          </li>
        {/each}
      </ul>
      {#if section.pieces.length < (section.shape?.most ?? 0)}
        <button class="button quiet" onclick={() => add(section)}>
          <Icon name="plus" size="1em" />{t("editor-add-piece")}
        </button>
      {/if}
    {/if}
  {:else}
    <p role="status">{t("editor-none")}</p>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.3rem;
  }

  .head,
  a {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: var(--target);
    line-height: 1.15;
  }

  strong {
    flex: 1;
    font-weight: 600;
  }

  small {
    color: var(--text-muted);
    white-space: nowrap;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    padding: 0.2rem 0.6rem;
    border-radius: var(--radius);
    color: var(--text);
    text-decoration: none;
    overflow-wrap: anywhere;

    &:hover,
    &[aria-current="page"] {
      background: var(--surface-high);
    }
  }

  .wrong {
    color: var(--danger);
  }
</style>
