<!-- @component Opens an exported game as a new table. -->
<script lang="ts">
  import { api, Problem } from "../../api/http";
  import { t } from "../../shared/i18n.svelte";
  import { Attempt } from "../attempt.svelte";
  import Failure from "../Failure.svelte";
  import PassphraseField from "../PassphraseField.svelte";
  import { passphrase } from "../player";
  import { enter } from "../tickets";

  /** The server's limit. It drops the connection on a larger file, which would look like being offline. */
  const MOST_BYTES = 16 * 2 ** 20;

  const attempt = new Attempt();
  let files = $state<FileList>();

  async function open(file: File): Promise<void> {
    if (file.size > MOST_BYTES) throw new Problem(413, "too_large");
    const made = await api.importGame(file, passphrase());
    const { game } = await api.table(made.id, made.tokens.find((it) => it !== null) ?? "");
    enter(made, game);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const file = files?.[0];
    if (file) void attempt.run(() => open(file));
  }
</script>

<form class="form-rows" {onsubmit}>
  <p class="form-help">{t("import-help")}</p>
  <input class="field" type="file" accept=".json" required aria-label={t("import-file")} bind:files />
  <PassphraseField />
  <Failure error={attempt.error} />
  <button class="button primary" disabled={attempt.busy}>{t("import-open")}</button>
</form>

<style>
  input {
    padding: 0.5rem;
  }

  input::file-selector-button {
    margin-right: 0.7rem;
    padding: 0.4rem 0.9em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--text);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
</style>
