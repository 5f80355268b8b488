/** The events that belong to the table rather than to its game. */
import { t } from "../shared/i18n.svelte";
import type { GameEvent, GameModule, Line, Telling } from "./game";

/** No game is asked to word, time or animate these. */
export const isShellEvent = ({ key }: GameEvent): boolean => ["undone", "rewound", "forked"].includes(key);

export function lineOf(event: GameEvent, game: GameModule, telling: Telling): Line | null {
  const { key, args } = event;
  const seat = typeof args.seat === "number" ? args.seat : undefined;
  if (key === "round" || key === "standings") return null;
  if (key === "forked") return { text: t("log-forked") };
  if ((key === "undone" || key === "rewound") && seat !== undefined) {
    const [name, you] = [telling.nameOf(seat), seat === telling.seat];
    return { seat, text: t(`log-${key}`, { name, you, round: Number(args.round ?? 0) }) };
  }
  const line = game.describe(event, telling);
  return line && { seat, ...line };
}
