import { t } from "../../../shared/i18n.svelte";
import type { OrderWords } from "../../../shell/orders/words";

export default {
  subject: ({ subject }) => t(`new_frontiers-goal-${subject}`),
  option: (option) => option,
} satisfies OrderWords;
