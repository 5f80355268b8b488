/** What a table's menu offers, and to whom. */
import type { Table } from "../../api/types";
import { t } from "../../shared/i18n.svelte";
import type { IconName } from "../../shared/icons";

const ICONS = {
  pause: "pause",
  resume: "play",
  undo: "undo",
  "stand-in": "bot",
  "take-back": "person",
  replay: "history",
  fork: "fork",
  export: "download",
  seat: "person",
  arrange: "tableau",
  people: "people",
  rules: "clock",
  watch: "eye",
  fill: "play",
  leave: "close",
  resign: "flag",
  abandon: "close",
  delete: "bin",
} satisfies Record<string, IconName>;

export type Topic = keyof typeof ICONS;

export const iconOf = (topic: Topic): IconName => ICONS[topic];
export const titleOf = (topic: Topic): string => t(`menu-${topic}`);
export const isGrave = (topic: Topic): boolean => ["leave", "resign", "abandon", "delete"].includes(topic);

export function topicsAt({ seat, status, host, paused, stand_ins, resigned, house_rules }: Table): Topic[] {
  const seated = seat !== null;
  const [waiting, hosting] = [status === "waiting", seated && seat === host];
  const playing = seated && status === "playing" && !resigned.includes(seat);
  const away = seated && Boolean(stand_ins[seat]);
  const offered: Record<Topic, boolean> = {
    pause: playing && !paused,
    resume: playing && paused,
    undo: playing,
    "stand-in": playing && !away,
    "take-back": playing && away,
    replay: !waiting,
    fork: status === "playing",
    export: seated && status === "over",
    seat: seated,
    arrange: waiting,
    people: true,
    rules: true,
    watch: house_rules.spectators,
    fill: waiting && hosting,
    leave: waiting && seated && !hosting,
    resign: playing,
    abandon: playing,
    delete: hosting,
  };
  return (Object.keys(offered) as Topic[]).filter((it) => offered[it]);
}
