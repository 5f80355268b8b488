<script lang="ts">
  import { language, t } from "../../../shared/i18n.svelte";
  import type { EditorModule, Values } from "../../../shell/editor/editor";
  import Editor from "../../../shell/editor/Editor.svelte";
  import type { PageProps } from "../../../shell/game";
  import type { Catalogue } from "../view";
  import MapForm from "./MapForm.svelte";
  import Preview from "./Preview.svelte";
  import { refOf } from "./refs";

  let { game, rest }: PageProps = $props();

  const GAIN = { do: "gain", vp: 1 };
  const numbered = (track: Values) => ({
    ...track,
    spaces: (track.spaces as Values[]).map((space, at) => ({ ...space, level: at + 1 })),
  });

  const module: EditorModule<Catalogue> = {
    Preview,
    forms: { Map: MapForm },
    repeats: ["tokens"],
    hidden: ["Space.level", "Track.id"],
    tidy: (pack) => ({ ...pack, tracks: (pack.tracks as Values[]).map(numbered) }),
    nameOf: (catalogue, path, id) =>
      path[0] === "maps"
        ? t("transgalactica-editor-map", { players: catalogue.pack.maps[Number(path[1])]?.players ?? 0 })
        : catalogue.help[language.current]?.[refOf(path, id)]?.name,
    blanks: {
      Effect: GAIN,
      Cost: { ore: 1 },
      Power: { when: "acquired", effects: [GAIN] },
      Requirement: { count: "outposts", at_least: 1 },
      Line: { count: "outposts" },
      Stack: { kind: "basic", count: 1 },
      Planet: { slots: [0] },
    },
  };
</script>

<Editor {game} {rest} {module} />
