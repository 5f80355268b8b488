import { t } from "../../../shared/i18n.svelte";
import type { OrderWords } from "../../../shell/orders/words";
import type { Catalogue } from "../view";
import { hasMessage, nameOf } from "../words";

export default {
  subject({ tag, subject }, telling) {
    if (!subject) return t(`ti4-order-${tag}-any`);
    return tag === "trade" ? telling.nameOf(Number(subject)) : nameOf(telling.catalogue, subject);
  },

  option(option, telling) {
    const key = `ti4-order-option-${option.replace(":", "-")}`;
    if (hasMessage(key)) return t(key);
    const name = (id = "") => nameOf(telling.catalogue, id);
    const [verb, first, second, owner] = option.split(":");
    if (first === "player") return telling.nameOf(Number(second));
    if (first === "note") {
      return t(`ti4-order-${verb}-note`, { note: name(second), owner: telling.nameOf(Number(owner)) });
    }
    if (verb === "build" && second) return `${name(first)}: ${name(second)}`;
    return name(second ?? first);
  },
} satisfies OrderWords<Catalogue>;
