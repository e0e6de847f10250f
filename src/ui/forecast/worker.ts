import type { Encounter } from "../../rules/forecast/encounter.ts";
import { playFights } from "../../rules/forecast/forecast.ts";
import { rateThreat, type Rating } from "../../rules/threat/rate.ts";

const REPORT_MS = 200;
/** Fewer would tell nothing. */
const LEAST_FIGHTS = 10;

function report(encounter: Encounter): void {
  let reported = performance.now();
  for (const progress of playFights(encounter)) {
    const isEarly = progress.tally.fights < LEAST_FIGHTS || performance.now() - reported < REPORT_MS;
    if (progress.done < 1 && isEarly) continue;
    postMessage(progress);
    reported = performance.now();
  }
}

// It never pauses to listen: the window cancels a forecast by ending its worker.
addEventListener("message", ({ data }: MessageEvent<Encounter | Rating>) => {
  if ("yardstick" in data) postMessage(rateThreat(data));
  else report(data);
});
