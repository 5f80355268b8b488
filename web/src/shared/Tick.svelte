<!-- @component Marks its parent as chosen, so that the gold glow is not the only sign. -->
<script lang="ts">
  import Icon from "./Icon.svelte";
</script>

<span><Icon name="check" size="0.9rem" /></span>

<style>
  span {
    position: absolute;
    top: -0.5rem;
    right: -0.25rem;
    z-index: 1;
    display: grid;
    place-content: center;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    box-shadow: 0 1px 5px #000;
  }
</style>
