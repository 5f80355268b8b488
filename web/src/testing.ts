/** Runs before each file of tests, which then has every message in both languages. */
import { fetchSets, LANGUAGES, MESSAGE_SETS } from "./shared/messages";

await Promise.all(LANGUAGES.map((language) => fetchSets(MESSAGE_SETS, language)));
