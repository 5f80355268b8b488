<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Payment from "../../cards/Payment.svelte";
  import { Till } from "../../cards/till.svelte";
  import { playerAt } from "../../view";
  import type { DecisionProps } from "../decision";
  import { ask } from "./asking";

  let { play, prompt }: DecisionProps = $props();
  const till = new Till(() => ({
    player: playerAt(play.view, play.seat ?? 0),
    currency: "influence",
    price: Number(prompt.context.price),
  }));

  $effect(() => {
    const question = ask(play, prompt);
    const payment = till.options;
    play.bar = {
      text: question.text,
      detail: till.detail,
      confirm: {
        label: t("ti4-board-do-pay"),
        disabled: !payment,
        onclick: () => play.send(["lift", ...(payment ?? [])]),
      },
      secondary: question.button("pass", t("ti4-board-not-now")),
    };
  });
</script>

<Payment {play} {till} />
