import type { Line } from "../map/line-of-attack.ts";
import { BODY } from "../odds.ts";

/** The share of blows along a line that no wall stops. */
export function opennessOf(line: Line | undefined): number {
  if (line?.blocked) return 0;
  if (!line?.covers.length) return 1;
  let share = 1;
  for (const { location, chance } of BODY) if (line.covers.includes(location)) share -= chance;
  return share;
}

export const isClear = (line: Line | undefined): boolean => opennessOf(line) > 0.5;
