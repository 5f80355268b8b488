<div></div>

<style>
  div {
    aspect-ratio: 5/7;
    border-radius: 7%/5%;
    background: var(--surface-raised);
  }
</style>
