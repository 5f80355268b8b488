<!-- @component One of a game's bots. -->
<script lang="ts">
  import { api } from "../../api/http";
  import { t } from "../../shared/i18n.svelte";
  import { shrug } from "../attempt.svelte";
  import Select from "../Select.svelte";

  let { game, value = $bindable() }: { game: string; value: string } = $props();
  let offered = $state.raw<string[]>();
  api.games().then((games) => (offered = games.find(({ id }) => id === game)?.bots), shrug);
</script>

<Select
  label={t("menu-bot")}
  values={offered ?? [value]}
  textOf={(level) => t("form-bot", { level })}
  bind:value
/>
