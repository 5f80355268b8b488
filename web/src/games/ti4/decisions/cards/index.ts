import type { Decisions } from "../decision";

export const decisions: Decisions = {};
