interface Habits {
  /** There is room for the log beside the table. Otherwise it opens as a sheet. */
  beside(): boolean;
  /** Where it has room, it is open until the player closes it. */
  usual(): boolean;
  /** Lights up a line's pieces, which must get the class `lit`. `pressed` in the sheet, which then closes. */
  light(pieces: readonly string[], pressed: boolean): void;
}

/** Whether a table's log is in sight, for its `LogButton` and its `LogPlace`. */
export class LogState {
  #wanted = $state<boolean>();

  constructor(readonly habits: Habits) {}

  get open(): boolean {
    return this.#wanted ?? (this.habits.beside() && this.habits.usual());
  }

  show(wanted: boolean): void {
    this.#wanted = wanted;
  }
}
