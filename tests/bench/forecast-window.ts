import assert from "node:assert/strict";
import { footer, press, showTracker } from "../browser/tracker/driver.ts";
import { openTable } from "../support/index.ts";
import { median } from "./median.ts";

const RUNS = 5;

/** Milliseconds from the next click until the window holds a chance to win, and until it has finished. */
const STOPWATCH = `void (globalThis.timing = new Promise((resolve) => {
  let start, first;
  addEventListener("click", () => (start = performance.now()), { capture: true, once: true });
  new MutationObserver(() => {
    if (!document.querySelector(".tyd-forecast-win")) return;
    first ??= performance.now() - start;
    if (document.querySelector('.tyd-forecast-report[aria-busy="false"]')) resolve({ first, all: performance.now() - start });
  }).observe(document.body, { subtree: true, childList: true });
}))`;

/** In a browser of its own, so that nothing is loaded or compiled yet. */
async function timeForecast() {
  const table = await openTable({ foundry: 14 });
  try {
    const gm = await table.join("Gamemaster");
    await showTracker(gm);
    // The last thing that a new world writes by itself.
    await gm.waitForFunction(`game.settings.get("toma-y-daca", "dataVersion") > 0`);
    await gm.evaluate(STOPWATCH);
    await press(footer(gm), "Forecast");
    const timing = await gm.evaluate("timing");
    assert.match(await gm.locator(".tyd-forecast").getByRole("status").innerText(), /10,000 fights played/);
    return timing;
  } finally {
    await table.close();
  }
}

/** The sample ambush as its GM waits for it. The median run counts. */
export async function benchForecastWindow() {
  const runs = [];
  while (runs.length < RUNS) runs.push(await timeForecast());
  const seconds = (key) => runs.map((run) => run[key] / 1000);
  const rows = (what, key, target) => [
    { measure: `Forecast: from the click to ${what}`, value: median(seconds(key)), unit: "s", target },
    { measure: "The same in the slowest run", value: Math.max(...seconds(key)), unit: "s" },
  ];
  return [
    ...rows("the sample ambush's first figure", "first", 0.5),
    ...rows("the last of its 10,000 fights", "all", 8),
  ];
}
