import { movedTo, type Board, type Place } from "./board.ts";
import { pathLength } from "./distance.ts";
import { overlap } from "./overlap.ts";
import type { Path } from "./paths.ts";
import { apart, HAIR, plus } from "./segments.ts";

/** Without a grid, a walk can end this many times in a step. */
const STOPS = 4;

function stopsBetween({ grid }: Board, from: Place, to: Place): Place[] {
  if (grid.kind !== "gridless") return [to];
  const count = Math.ceil((STOPS * apart(from, to)) / grid.size);
  return Array.from({ length: count }, (_, done) => movedTo(to, plus(to, plus(from, to, -1), done / count)));
}

/** As much of a path as ends on a free place within so many metres. It may be none of it. */
export function shorten(board: Board, mover: Place, { places }: Path, most: number, taken: readonly Place[]): Path {
  for (const [index, end] of [...places.entries()].reverse()) {
    for (const stop of stopsBetween(board, places[index - 1] ?? mover, end)) {
      const part = [...places.slice(0, index), stop];
      const metres = pathLength(board, mover, part);
      if (metres <= most + HAIR && !taken.some((other) => overlap(board, stop, other))) return { places: part, metres };
    }
  }
  return { places: [], metres: 0 };
}
