<!-- @component Gives seats to a bot of the player's choosing. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import BotField from "./BotField.svelte";
  import Deed from "./Deed.svelte";
  import type { Topic } from "./topics";

  interface Props {
    game: string;
    topic: Topic;
    deed: (bot: string) => Promise<void>;
    ondone: () => void;
  }

  let { game, topic, deed, ondone }: Props = $props();
  let bot = $state("normal");
</script>

<Deed label={t(`menu-${topic}-do`)} deed={() => deed(bot)} {ondone}>
  <p class="form-help">{t(`menu-${topic}-text`)}</p>
  <BotField {game} bind:value={bot} />
</Deed>
