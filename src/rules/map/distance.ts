import { movedTo, type Board, type Place, type Waypoint } from "./board.ts";
import { apart, HAIR, hypot } from "./segments.ts";
import { radiusOf, rounded, spacesOf, stepsAlong, whole } from "./spaces.ts";

export interface Distance {
  readonly metres: number;
  readonly steps: number;
  /** They touch, if only by a corner that the grid counts as more than a step. */
  readonly neighbours: boolean;
}

/** Without a grid nobody drops a token exactly against another, so a gap under this many steps still touches. */
export const TOUCHING = 0.5;

/** Three steps of 0.1 m are 0.3 m, and not a hair more. */
const inMetres = ({ step }: Board, steps: number): number => Math.round(steps * step * 1e6) / 1e6;

const levelOf = ({ grid, step }: Board, { elevation }: Waypoint): number =>
  grid.kind === "gridless" ? elevation / step : Math.round(elevation / step);

/** Steps from the top space of the lower creature to the bottom space of the higher. Under 1, they are level. */
export function stepsUp(board: Board, one: Place, other: Place): number {
  const rise = levelOf(board, other) - levelOf(board, one);
  const { width, height } = rise > 0 ? one : other;
  return Math.max(0, Math.abs(rise) - whole(Math.min(width, height)) + 1);
}

export function distance(board: Board, one: Place, other: Place): Distance {
  const { grid } = board;
  const up = stepsUp(board, one, other);
  if (grid.kind === "gridless") {
    const across = apart(one, other) / grid.size - (radiusOf(one) + radiusOf(other));
    const gap = hypot(Math.max(0, across), Math.max(0, up - 1));
    return { metres: inMetres(board, gap + 1), steps: gap + 1, neighbours: gap < TOUCHING };
  }
  const touching = grid.diagonals === "illegal" ? "illegal" : "equidistant";
  const theirs = spacesOf(grid, other);
  let least = Infinity;
  let neighbours = false;
  for (const from of spacesOf(grid, one)) {
    for (const to of theirs) {
      least = Math.min(least, stepsAlong(grid, to.i - from.i, to.j - from.j, up));
      neighbours ||= stepsAlong(grid, to.i - from.i, to.j - from.j, up, touching) <= 1;
    }
  }
  const steps = rounded(grid, least);
  return { metres: inMetres(board, steps), steps, neighbours };
}

/** For a reach or a range. Neighbours are within either at any scale. */
export function isWithin({ metres, neighbours }: Distance, reach: number): boolean {
  return neighbours || metres <= reach + HAIR;
}

/** The metres that a creature walks from its place through each waypoint in turn. */
export function pathLength(board: Board, from: Place, waypoints: readonly Waypoint[]): number {
  const { grid } = board;
  // An even size has its centre on a grid line, so one of its spaces is followed instead.
  const spaceOf = (at: Waypoint) =>
    grid.kind === "gridless" ? { i: at.x / grid.size, j: at.y / grid.size } : spacesOf(grid, movedTo(from, at))[0];
  let steps = 0;
  let last: Waypoint = from;
  for (const next of waypoints) {
    const [a, b] = [spaceOf(last), spaceOf(next)];
    steps += stepsAlong(grid, b.i - a.i, b.j - a.j, levelOf(board, next) - levelOf(board, last));
    last = next;
  }
  return inMetres(board, rounded(grid, steps));
}
