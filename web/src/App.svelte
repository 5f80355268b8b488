<script lang="ts">
  import StarField from "./shared/StarField.svelte";
</script>

<StarField />
<main><h1>Starhall</h1></main>
