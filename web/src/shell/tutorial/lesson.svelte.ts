/** A chapter under way: its step, and a session whose moves go to the tutorial's route. */
import { Problem, request } from "../../api/http";
import type { Frame } from "../../api/types";
import type { GameModule } from "../game";
import { TableSession, type Source } from "../session.svelte";
import { startFirstGame } from "./firstGame";
import { bookmarkIn, finish, keepBookmark } from "./progress";
import type { Script, Step } from "./script";

interface Reply {
  frame: Frame;
  applied: number;
  task: string | null;
}

export interface Course {
  game: string;
  module: GameModule;
  catalogue: unknown;
  script: Script;
}

export class Lesson {
  /** A new one, and so a new table, whenever a move is turned back. */
  session = $state.raw<TableSession>();
  at = $state(0);
  /** Why the last move was turned back. */
  slip = $state<"wrong" | "early" | null>(null);

  readonly names: string[];
  readonly #steps: Step[];
  readonly #course: Course;
  readonly #chapter: string;
  /** Those of finished tasks, and those of the task at hand. */
  #settled: string[] = [];
  #pending: string[] = [];

  constructor(course: Course, chapter: string) {
    this.#course = course;
    this.#chapter = chapter;
    const steps = course.script.chapters[chapter] ?? {};
    this.names = Object.keys(steps);
    this.#steps = Object.values(steps);
  }

  stepAt(at: number): Step {
    return this.#steps[at] ?? {};
  }

  ruleAt(at: number): string | undefined {
    return this.#steps.slice(0, at + 1).findLast(({ rule }) => rule)?.rule;
  }

  /** From the bookmark, unless a new release has changed the chapter under it. */
  async open(): Promise<void> {
    const { step = "", moves = [] } = bookmarkIn(this.#course.game, this.#chapter) ?? {};
    const at = this.names.indexOf(step);
    if (at > 0) {
      const task = this.names.find((_, later) => later >= at && this.stepAt(later).press) ?? null;
      const reply = await this.#ask<Reply>({ moves }).catch((error: unknown) => {
        if (error instanceof Problem && !error.passing) return undefined;
        throw error;
      });
      if (reply?.task === task) {
        [this.at, this.#settled] = [at, moves];
        return this.#sit(reply.frame);
      }
    }
    await this.restart();
  }

  async restart(): Promise<void> {
    const { frame } = await this.#ask<Reply>({});
    this.#settled = [];
    this.#turnTo(0);
    this.#sit(frame);
  }

  next(): void {
    this.#turnTo(this.at + 1);
  }

  /** Only over steps that ask for no move. */
  get canGoBack(): boolean {
    return this.at > 0 && !this.stepAt(this.at - 1).press && !this.#pending.length;
  }

  back(): void {
    this.#turnTo(this.at - 1);
  }

  #turnTo(at: number): void {
    [this.at, this.slip] = [at, null];
    const step = this.names[at];
    keepBookmark(this.#course.game, this.#chapter, at && step ? { step, moves: this.#settled } : undefined);
  }

  #ask<T>(body: object, path = ""): Promise<T> {
    return request<T>(`games/${this.#course.game}/tutorial/${this.#chapter}${path}`, null, body);
  }

  get #moves(): string[] {
    return [...this.#settled, ...this.#pending];
  }

  #sit({ table, events }: Frame): void {
    const { game, module, catalogue, script } = this.#course;
    const room: Source = {
      events,
      token: null,
      onframe: null,
      move: (_, options) => this.#move(room, options),
      // Its tables offer no undo.
      undo: () => Promise.resolve(),
    };
    this.#pending = [];
    const session = new TableSession(room, table, module, catalogue);
    session.odds = (question) => this.#ask({ moves: this.#moves, question }, "/odds");
    // Only the last chapter has an end screen, and what follows it is the first game.
    session.sequel = "tutorial-play";
    session.rematch = async () => {
      finish(game, this.#chapter);
      await startFirstGame(game, script).catch((error: unknown) => (session.failure = error));
    };
    this.session = session;
  }

  async #move(room: Source, options: readonly string[]): Promise<number> {
    if (!this.stepAt(this.at).press) return this.#turnBack("early");
    const { frame, applied, task } = await this.#ask<Reply>({ moves: this.#moves, options });
    if (!applied) return this.#turnBack("wrong");
    this.#pending.push(...options.slice(0, applied));
    room.onframe?.(frame);
    if (task !== this.names[this.at]) {
      this.#settled = this.#moves;
      this.#pending = [];
      this.next();
    }
    return applied;
  }

  /** To where the task began, with nothing picked, so that its controls can be pointed at afresh. */
  async #turnBack(slip: "wrong" | "early"): Promise<number> {
    const { frame } = await this.#ask<Reply>({ moves: this.#settled });
    this.#sit(frame);
    this.slip = slip;
    return 0;
  }
}
