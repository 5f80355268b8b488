import { t } from "../../../shared/i18n.svelte";
import type { OrderWords } from "../../../shell/orders/words";

export default {
  subject: ({ subject }) => t(`transgalactica-action-${subject}`),
  option: (option) => t(`transgalactica-order-option-${option.replace(":", "-")}`),
} satisfies OrderWords;
