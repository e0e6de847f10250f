import { loadTables } from "../../data/tables.ts";
import type { Progress } from "../../rules/forecast/forecast.ts";
import { plannedFor, readEncounter, type Reading, type WhatIf } from "./read.ts";
import { runForecast } from "./run.ts";

export type Stage = "running" | "done" | "cancelled" | "failed" | "blocked";

/** While it runs, the figures so far are renewed no more often than this. */
const RENEW_MS = 700;

/** The forecast of one combat, kept in step with it. `changed` is told whether more than the progress has moved. */
export class Forecaster {
  stage: Stage = "running";
  reading: Reading | null = null;
  /** How far the latest run has come. */
  progress: Progress | null = null;
  /** What is on show. It outlasts the start of a new run, so that the window does not jump. */
  shown: Progress | null = null;
  readonly whatIf: WhatIf;

  readonly #combat: Combat.Implementation;
  readonly #changed: (whole: boolean) => void;
  #stopWorker: (() => void) | null = null;
  #played = "";
  /** Lets a reading that waited for the tables see that it was overtaken. */
  #serial = 0;

  constructor(combat: Combat.Implementation, changed: (whole: boolean) => void) {
    this.#combat = combat;
    this.#changed = changed;
    this.whatIf = plannedFor(combat);
  }

  /** Starts over if the encounter is not the one last played, or if told to. */
  async refresh(always = false): Promise<void> {
    const serial = ++this.#serial;
    if (always) this.#played = "";
    try {
      const tables = await loadTables();
      if (serial === this.#serial) this.#play(readEncounter(this.#combat, tables, this.whatIf));
    } catch (error) {
      this.#end("failed", null);
      throw error;
    }
  }

  /** Shows the fights that were played so far. */
  cancel(): void {
    this.stop();
    this.#end("cancelled", this.progress);
  }

  stop(): void {
    this.#serial += 1;
    this.#stopWorker?.();
  }

  #play(reading: Reading): void {
    const played = JSON.stringify(reading);
    if (played === this.#played) return;
    this.#played = played;
    this.#stopWorker?.();
    this.reading = reading;
    this.progress = null;
    if (!reading.encounter) {
      this.#end("blocked", null);
      return;
    }
    let shownAt = -Infinity;
    this.#stopWorker = runForecast(reading.encounter, {
      progress: (progress) => {
        this.progress = progress;
        const isNews = performance.now() - shownAt >= RENEW_MS;
        if (isNews) [this.shown, shownAt] = [progress, performance.now()];
        if (progress.done < 1) this.#changed(isNews);
        else this.#end("done", progress);
      },
      failed: () => {
        this.#end("failed", null);
      },
    });
    this.stage = "running";
    this.#changed(true);
  }

  #end(stage: Stage, shown: Progress | null): void {
    this.stage = stage;
    this.shown = shown;
    this.#changed(true);
  }
}
