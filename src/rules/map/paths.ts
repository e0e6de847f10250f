import FlatQueue from "flatqueue";
import { movedTo, type Board, type Place } from "./board.ts";
import { distance, isWithin, pathLength, stepsUp, TOUCHING } from "./distance.ts";
import { latticeOf, type Lattice } from "./lattice.ts";
import { lineOfAttack } from "./line-of-attack.ts";
import { apart, gapTo, HAIR } from "./segments.ts";
import { radiusOf, spaceAt, spacesOf, stepsAlong } from "./spaces.ts";
import { canWalk, wallsNear } from "./walking.ts";

/** Any place within so many metres of a target. */
export interface Goal {
  readonly target: Place;
  /** A reach or a range. */
  readonly within: number;
  /** What else the place must offer. Unless told, a line of attack on the target. */
  readonly accepts?: (place: Place) => boolean;
}

export interface Way {
  /** The most metres to walk. */
  readonly limit?: number;
  /** Standing enemies, whom a path goes round. */
  readonly enemies?: readonly Place[];
  /** Everyone else but the mover: a path may pass through them, and may not end there. */
  readonly others?: readonly Place[];
}

export interface Path {
  /** Each space in turn, or without a grid each bend, after the start. Empty if the mover is already there. */
  readonly places: readonly Place[];
  readonly metres: number;
}

/** No longer way is looked for. It is several turns' walk, and a search that fails costs by the area. */
export const LONGEST_STEPS = 60;

const [TAKEN, BARRED, SETTLED] = [1, 2, 4];
/** Among paths of equal cost, the one with fewest diagonals does not zigzag. */
const TIE = 1e-8;
/** The most that eight directions add to a straight line. */
const DETOUR = 1.09;
/** Steps by which round creatures may overlap, as tokens dropped by eye do. */
const BRUSH = 0.1;

/** What a search notes at each node. `cameBy` is offset by one, so that 0 means that the node has not been reached. */
let notes = { marks: new Uint8Array(), costs: new Float64Array(), cameBy: new Uint8Array() };

/** One search runs at a time, and wiping the arrays of the last is quicker than making them. */
function blankNotes(count: number): typeof notes {
  if (notes.marks.length < count)
    notes = { marks: new Uint8Array(count), costs: new Float64Array(count), cameBy: new Uint8Array(count) };
  for (const array of Object.values(notes)) array.fill(0, 0, count);
  return notes;
}

const roomFor = (board: Board, one: Place, other: Place): number =>
  (radiusOf(one) + radiusOf(other) - BRUSH) * board.grid.size;

/** The nodes at which the mover would overlap another creature. */
function nodesUnder(board: Board, { grid, nodeAt, pointOf }: Lattice, mover: Place, other: Place): number[] {
  if (stepsUp(board, mover, other) >= 1) return [];
  if (grid.kind !== "gridless") {
    const own = spacesOf(grid, mover);
    const [first] = own;
    return spacesOf(grid, other).flatMap(({ i, j }) =>
      own.map((part) => nodeAt({ i: i - part.i + first.i, j: j - part.j + first.j })),
    );
  }
  const room = roomFor(board, mover, other);
  const most = Math.ceil(room / grid.size);
  const { i, j } = spaceAt(grid, other);
  const offsets = Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  return offsets
    .flatMap((di) => offsets.map((dj) => nodeAt({ i: i + di, j: j + dj })))
    .filter((node) => apart(pointOf(node), other) < room);
}

/** Steps still to walk from a node: never too many, and 0 or less wherever the goal could be met. */
function estimator(board: Board, { grid, spaceOf, pointOf }: Lattice, mover: Place, { target, within }: Goal) {
  const range = within / board.step;
  if (grid.kind === "gridless") {
    const slack = Math.max(range - 1, TOUCHING) + radiusOf(mover) + radiusOf(target) + HAIR;
    return (node: number): number => apart(pointOf(node), target) / board.grid.size - slack;
  }
  const spread = (place: Place): number =>
    Math.max(
      ...spacesOf(grid, place).map(({ i, j }, _, [first = { i, j }]) => stepsAlong(grid, i - first.i, j - first.j)),
    );
  const rounding = grid.diagonals === "alternating1" ? 0.5 : 0;
  const slack = Math.max(range + rounding, stepsAlong(grid, 1, -1)) + spread(mover) + spread(target) + HAIR;
  const [aim] = spacesOf(grid, target);
  return (node: number): number => {
    const { i, j } = spaceOf(node);
    return stepsAlong(grid, i - aim.i, j - aim.j) - slack;
  };
}

/** Without a grid, leaves out each bend that can be walked past in a straight line. */
function straightened(board: Board, { body }: Lattice, mover: Place, places: Place[], enemies: Place[]): Place[] {
  let from = mover;
  return places.filter((place, index) => {
    const to = places[index + 1];
    const needless =
      to &&
      enemies.every((enemy) => gapTo(from, to, enemy) >= roomFor(board, mover, enemy)) &&
      canWalk(body, wallsNear(board, body, from, to), from, to);
    if (!needless) from = place;
    return !needless;
  });
}

/**
 * The cheapest path to a free place that meets the goal, at the mover's own elevation, or null if there is none.
 * Without a grid it is found among points half a step apart and then straightened, so it is only nearly the cheapest.
 */
export function findPath(board: Board, mover: Place, goal: Goal, way: Way = {}): Path | null {
  const { limit = Infinity, enemies = [], others = [] } = way;
  const { target, within, accepts = (place) => !lineOfAttack(board, place, target).blocked } = goal;
  const meets = (place: Place): boolean => isWithin(distance(board, place, target), within) && accepts(place);
  if (meets(mover)) return { places: [], metres: 0 };

  const lattice = latticeOf(board, mover);
  const { count, start, moves, exitsOf, pointOf } = lattice;
  if (start < 0) return null;
  const round = board.grid.kind === "gridless";
  const { marks, costs, cameBy } = blankNotes(count);
  const mark = (nodes: number[], as: number): void => {
    for (const node of nodes) if (node >= 0) marks[node] = (marks[node] ?? 0) | as;
  };
  for (const other of [target, ...others]) mark(nodesUnder(board, lattice, mover, other), TAKEN);
  const inTheWay = enemies.filter((enemy) => {
    const nodes = nodesUnder(board, lattice, mover, enemy);
    // An enemy who already overlaps the mover would otherwise hold it there.
    const overlaps = round ? apart(mover, enemy) < roomFor(board, mover, enemy) : nodes.includes(start);
    mark(nodes, overlaps ? TAKEN : BARRED);
    return !overlaps && nodes.length > 0;
  });

  const estimate = estimator(board, lattice, mover, goal);
  const placeOf = (node: number): Place => movedTo(mover, pointOf(node));
  // Rounding and straightening may yet take something off, so the finished path is measured again.
  const most = (limit / board.step) * (round ? DETOUR : 1) + 0.51;
  const queue = new FlatQueue<number>();
  queue.push(start, 0);
  for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
    const marked = marks[node] ?? 0;
    if (marked & SETTLED) continue;
    marks[node] = marked | SETTLED;
    if (node !== start && !marked && estimate(node) <= 0 && meets(placeOf(node))) {
      const walked: Place[] = [];
      for (let at = node; at !== start; at -= moves[(cameBy[at] ?? 0) - 1]?.by ?? 0) walked.unshift(placeOf(at));
      const places = round ? straightened(board, lattice, mover, walked, inTheWay) : walked;
      const metres = pathLength(board, mover, places);
      if (metres <= limit + HAIR) return { places, metres };
      if (!round) return null;
    }
    const exits = exitsOf(node);
    const spent = costs[node] ?? 0;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      if (!move || !(exits & (1 << index))) continue;
      const next = node + move.by;
      const cost = spent + move.steps + (index > 3 ? TIE : 0);
      if ((marks[next] ?? 0) > TAKEN || (cameBy[next] && cost >= (costs[next] ?? 0))) continue;
      const total = cost + Math.max(0, estimate(next));
      if (total > most) continue;
      costs[next] = cost;
      cameBy[next] = index + 1;
      queue.push(next, total);
    }
  }
  return null;
}
