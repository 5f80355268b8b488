import { Problem } from "../api/http";

/** A request that a button makes: whether it is on its way, and why the last one failed. */
export class Attempt {
  busy = $state(false);
  error = $state.raw<Problem | null>(null);

  /** Resolves to whether it succeeded. */
  async run(request: () => Promise<unknown>): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.error] = [true, null];
    try {
      await request();
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.error = error;
      return false;
    } finally {
      this.busy = false;
    }
  }
}

/** For a request whose failure costs nothing, as it is made again later. A bug is thrown on. */
export function shrug(error: unknown): undefined {
  if (!(error instanceof Problem)) throw error;
}
