<script lang="ts">
  import type { EditorModule } from "../../../shell/editor/editor";
  import Editor from "../../../shell/editor/Editor.svelte";
  import type { PageProps } from "../../../shell/game";
  import type { Catalogue } from "../view";
  import Preview from "./Preview.svelte";

  let { game, rest }: PageProps = $props();

  const module: EditorModule<Catalogue> = {
    Preview,
    repeats: ["goods"],
    blanks: {
      Power: { action: "consume", effect: { vp: 1 } },
      Cost: { goods: ["any"] },
      Condition: { at_least: 1 },
      Line: { match: {} },
    },
  };
</script>

<Editor {game} {rest} {module} />
