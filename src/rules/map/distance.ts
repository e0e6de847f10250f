import { movedTo, type Board, type Grid, type Place, type Point, type Waypoint } from "./board.ts";
import { apart, HAIR, hypot } from "./segments.ts";
import { isLarge, radiusOf, rounded, spaceAt, spacesOf, stepsAlong, whole, type Space } from "./spaces.ts";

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

function betweenSpaces(board: Board, from: Space, to: Space, up: number): Distance {
  const { grid } = board;
  const i = to.i - from.i;
  const j = to.j - from.j;
  const steps = rounded(grid, stepsAlong(grid, i, j, up));
  const neighbours = stepsAlong(grid, i, j, up, grid.diagonals === "illegal" ? "illegal" : "equidistant") <= 1;
  return { metres: inMetres(board, steps), steps, neighbours };
}

function nearestOf(board: Board, ours: readonly Space[], theirs: readonly Space[], up: number): Distance {
  let steps = Infinity;
  let neighbours = false;
  for (const from of ours) {
    for (const to of theirs) {
      const pair = betweenSpaces(board, from, to, up);
      steps = Math.min(steps, pair.steps);
      neighbours ||= pair.neighbours;
    }
  }
  return { metres: inMetres(board, steps), steps, neighbours };
}

export function distance(board: Board, one: Place, other: Place): Distance {
  const { grid } = board;
  const up = stepsUp(board, one, other);
  if (grid.kind === "gridless") {
    const across = apart(one, other) / grid.size - (radiusOf(one) + radiusOf(other));
    const gap = hypot(Math.max(0, across), Math.max(0, up - 1));
    return { metres: inMetres(board, gap + 1), steps: gap + 1, neighbours: gap < TOUCHING };
  }
  if (!isLarge(one) && !isLarge(other)) return betweenSpaces(board, spaceAt(grid, one), spaceAt(grid, other), up);
  return nearestOf(board, spacesOf(grid, one), spacesOf(grid, other), up);
}

/** For a reach or a range. Neighbours are within either at any scale. */
export function isWithin({ metres, neighbours }: Distance, reach: number): boolean {
  return neighbours || metres <= reach + HAIR;
}

/** An even size has its centre on a grid line, so one of its spaces is followed instead. */
function spaceFollowed(grid: Grid, mover: Place, at: Point): Space {
  if (grid.kind === "gridless") return { i: at.x / grid.size, j: at.y / grid.size };
  return isLarge(mover) ? spacesOf(grid, movedTo(mover, at))[0] : spaceAt(grid, at);
}

/** The metres that a creature walks from its place through each waypoint in turn. */
export function pathLength(board: Board, from: Place, waypoints: readonly Waypoint[]): number {
  const { grid } = board;
  let steps = 0;
  let last: Waypoint = from;
  let left = spaceFollowed(grid, from, from);
  for (const next of waypoints) {
    const entered = spaceFollowed(grid, from, next);
    steps += stepsAlong(grid, entered.i - left.i, entered.j - left.j, levelOf(board, next) - levelOf(board, last));
    last = next;
    left = entered;
  }
  return inMetres(board, rounded(grid, steps));
}
