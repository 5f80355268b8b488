<script lang="ts">
  import { language, LANGUAGES, t, type Language } from "../shared/i18n.svelte";
  import Segments from "./Segments.svelte";

  let { bare = false }: { bare?: boolean } = $props();

  // Each in its own tongue, so that it can be found from the other.
  const NAMES: Record<Language, string> = { en: "English", pl: "Polski" };
</script>

<Segments
  {bare}
  label={t("settings-language")}
  values={LANGUAGES}
  textOf={(it) => NAMES[it]}
  bind:value={language.current}
/>
