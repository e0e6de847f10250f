import { benchForecast } from "./forecast.ts";
import { benchForecastWindow } from "./forecast-window.ts";
import { benchMap } from "./map.ts";
import { benchRoundTrips } from "./round-trips.ts";
import { benchHeap, benchStart, benchTurns, benchWrites } from "./table.ts";

const PARTS = {
  window: benchForecastWindow,
  forecast: benchForecast,
  map: benchMap,
  start: benchStart,
  writes: benchWrites,
  trips: benchRoundTrips,
  turns: benchTurns,
  heap: benchHeap,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join("] [")}]`);
  process.exit(2);
}

const figure = (value, unit = "") => `${Number(value.toPrecision(3))} ${unit}`.trim();

console.log("| Measure | Result | Target |\n| --- | ---: | ---: |");
for (const name of chosen) {
  for (const { measure, value, unit, target } of await PARTS[name]()) {
    const missed = target && value > target;
    if (missed) process.exitCode = 1;
    console.log(
      `| ${measure} | ${figure(value, unit)}${missed ? " (missed)" : ""} | ${target ? figure(target, unit) : ""} |`,
    );
  }
}
