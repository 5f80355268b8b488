<!-- @component Fetches a game's guide in the current language, and shows it. -->
<script lang="ts">
  import { language, t } from "../../shared/i18n.svelte";
  import { openBook, type Book } from "./guide";
  import OpenBook from "./OpenBook.svelte";

  interface Props {
    game: string;
    rest: readonly string[];
    go: (rest: string[]) => void;
    /** Given over a table. */
    catalogue?: unknown;
  }

  let { game, rest, go, catalogue }: Props = $props();

  // The old language stays until the new one has come, so that the reader keeps their place.
  let book = $state.raw<Book>();
  let failed = $state(false);
  const id = $derived(game);

  $effect(() => {
    let wanted = true;
    failed = false;
    openBook(id, language.current, catalogue).then(
      (opened) => wanted && (book = opened),
      (error: unknown) => {
        console.error(error);
        failed = wanted;
      },
    );
    return () => (wanted = false);
  });
</script>

{#if failed}
  <p role="alert">
    {t("problem-offline")}
    <button class="button" onclick={() => location.reload()}>{t("lost-reload")}</button>
  </p>
{:else if book}
  <OpenBook {book} {rest} {go} overTable={catalogue !== undefined} />
{/if}
