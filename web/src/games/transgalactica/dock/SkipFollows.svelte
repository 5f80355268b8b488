<!-- @component Declines every offer to follow until the player's next turn. -->
<script lang="ts">
  import Icon from "../../../shared/Icon.svelte";
  import { getPlay } from "../play.svelte";
  import { say, ui } from "../words";

  const play = getPlay();
  // The server's latest word, so that the switch works while earlier moves are still being shown.
  const [option] = $derived(play.session.table.asides?.options ?? []);
</script>

<button
  class="button"
  title={say("choice-skip_follows")}
  aria-pressed={option === "resume_follows"}
  disabled={!option || play.session.busy}
  data-skip-follows
  onclick={() => option && play.aside(option)}
>
  <span class="box">
    {#if option === "resume_follows"}<Icon name="check" size="100%" />{/if}
  </span>
  {play.narrow.current ? ui("skip-follows") : say("choice-skip_follows")}
</button>

<style>
  button {
    flex: none;
    gap: 0.4em;
    width: var(--skip, 11rem);
    padding: 0 0.45em;
    font-size: 0.8rem;
    font-weight: 500;
    font-stretch: 88%;
    text-align: left;
  }

  .box {
    display: grid;
    flex: none;
    width: 16px;
    height: 16px;
    border: 1.5px solid currentColor;
    border-radius: 4px;
  }
</style>
