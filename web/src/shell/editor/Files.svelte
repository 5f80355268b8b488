<!-- @component What is done with the whole pack: playing with it, saving it, and opening another. -->
<script lang="ts">
  import { api } from "../../api/http";
  import type { GameEvent, GameInfo } from "../../api/types";
  import Dialog from "../../shared/Dialog.svelte";
  import { t, type Args } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Failure from "../Failure.svelte";
  import NewTableForm from "../front/NewTableForm.svelte";
  import { readPack, refused } from "../front/packs";
  import { gameTitle, optional } from "../words";
  import { getDesk } from "./desk.svelte";

  let { onopen }: { onopen: () => void } = $props();
  const desk = getDesk();
  let picker: HTMLInputElement;
  let error = $state.raw<unknown>(null);
  let table = $state.raw<GameInfo>();
  let refusal = $state.raw<readonly GameEvent[]>([]);
  /** What would replace the work, once the user agrees. */
  let waiting = $state.raw<() => Promise<string | null>>();

  async function open(read: () => Promise<string | null>): Promise<void> {
    [waiting, error] = [undefined, null];
    try {
      refusal = await read()
        .then((text) => desk.open(text))
        .catch((failure) => refused(failure).mistakes);
      if (!refusal.length) onopen();
    } catch (failure) {
      error = failure;
    }
  }

  const offer = (read: () => Promise<string | null>) => (desk.edited ? (waiting = read) : void open(read));

  function choose(file: File | undefined): void {
    // Read at once, as a browser may withdraw the file when its field is cleared.
    const reading = file && readPack(file);
    void reading?.catch(() => undefined).then(() => (picker.value = ""));
    if (reading) offer(() => reading);
  }

  /** Anywhere on the page, as a dropped file would otherwise replace it. The new-table form has its own. */
  function drag(event: DragEvent): void {
    if (table || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") choose(event.dataTransfer.files[0]);
  }

  function save(): void {
    const href = URL.createObjectURL(new Blob([desk.file ?? ""], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: desk.fileName }).click();
    URL.revokeObjectURL(href);
  }

  function play(): void {
    desk.choose();
    api.games().then(
      (games) => (table = games.find(({ id }) => id === desk.game)),
      (failure) => (error = failure),
    );
  }
</script>

<svelte:window ondragover={drag} ondrop={drag} />

<div class="row">
  <button class="button" disabled={!desk.file} onclick={play}>
    <Icon name="play" size="1em" />{t("editor-play")}
  </button>
  <button class="button" disabled={!desk.file} onclick={save}>
    <Icon name="download" />{t("editor-save")}
  </button>
  <button class="button" onclick={() => picker.click()}><Icon name="upload" />{t("editor-open")}</button>
  <button class="button quiet" onclick={() => offer(async () => null)}>{t("editor-reset")}</button>
  {#if desk.other}
    {const { name, text } = $derived(desk.other)}
    <button class="button" onclick={() => offer(async () => text)}>
      {t("editor-open-chosen", { name })}
    </button>
  {/if}
  <input type="file" hidden bind:this={picker} onchange={() => choose(picker.files?.[0])} />
  <Failure {error} />
</div>

<Dialog
  --dialog-width="30rem"
  open={Boolean(waiting)}
  title={t("editor-replace")}
  onclose={() => (waiting = undefined)}
>
  <p>{t("editor-replace-help")}</p>
  <div class="row">
    <button class="button" disabled={!desk.file} onclick={save}>
      <Icon name="download" />{t("editor-save")}
    </button>
    <button class="button danger" onclick={() => waiting && open(waiting)}>{t("editor-replace-yes")}</button>
  </div>
</Dialog>

<Dialog open={refusal.length > 0} title={t("editor-refused")} onclose={() => (refusal = [])}>
  <p>{t("editor-refused-help")}</p>
  <ul>
    {#each refusal as { key, args }, at (at)}<li>
        {optional(key, args as Args) ?? t("problem-bad-setup")}
      </li>{/each}
  </ul>
</Dialog>

<Dialog open={Boolean(table)} title={gameTitle(desk.game)} onclose={() => (table = undefined)}>
  {#if table}<NewTableForm game={table} />{/if}
</Dialog>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  li {
    overflow-wrap: anywhere;
  }
</style>
