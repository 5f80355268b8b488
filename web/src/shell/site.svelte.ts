import { api } from "../api/http";
import type { Site } from "../api/types";
import { shrug } from "./attempt.svelte";

/** What the server's operator has chosen. It is asked for afresh, as a restart can change it. */
export class SiteInfo {
  current = $state.raw<Site>();
  /** The server has answered, or failed to. */
  settled = $state(false);

  constructor() {
    void api
      .site()
      .then((site) => (this.current = site), shrug)
      .finally(() => (this.settled = true));
  }
}
