/** Words for what the server names by id, which a newer server may know more of than this client. */
import { Problem } from "../api/http";
import { language, t, type Args } from "../shared/i18n.svelte";
import { bundles } from "../shared/messages";

/** The message, or undefined where there is none by that key. */
export function optional(key: string, args?: Args): string | undefined {
  return bundles[language.current].hasMessage(key) ? t(key, args) : undefined;
}

/** A failed request in a sentence. Anything else is a bug, and is thrown on. */
export function explain(error: unknown): string {
  if (!(error instanceof Problem)) throw error;
  const reasons = error.causes.flatMap(({ key, args }) => optional(key, args as Args) ?? []);
  if (reasons.length) return reasons.join(" ");
  return optional(`problem-${error.code.replaceAll("_", "-")}`) ?? t("problem-unknown");
}

export function gameTitle(game: string): string {
  return optional(`game-${game}`) ?? t("game-unknown");
}
