import type { Board, Grid, Place, Point } from "./board.ts";
import { HAIR, plus } from "./segments.ts";
import { centreOf, isHexes, spaceAt, spacesOf, stepsAlong, type Space } from "./spaces.ts";
import { bodyOf, canWalk, wallsNear, type Body } from "./walking.ts";

/** The places where one creature could stand, numbered for a search. */
export interface Lattice {
  /** The board's own, or without one, points half a step apart. */
  readonly grid: Grid;
  readonly body: Body;
  readonly count: number;
  readonly start: number;
  /** What each move adds to a node's number, and costs in steps. */
  readonly moves: readonly { readonly by: number; readonly steps: number }[];
  /** -1 on the lattice's rim, which has no exits, and beyond it. */
  readonly nodeAt: (space: Space) => number;
  /** The first of the spaces that the creature would occupy. */
  readonly spaceOf: (node: number) => Space;
  readonly pointOf: (node: number) => Point;
  /** A bit for each move that the walls and the map's edge allow. */
  readonly exitsOf: (node: number) => number;
}

/** Four sides, the two more that a hex has, and a square's other corners. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
] as const;
const KNOWN = 1 << WAYS.length;

/** Walls change far less often than anyone searches, so exits are kept for each shape of creature. */
const knownExits = new WeakMap<Board, Map<string, Uint16Array>>();

function layOut(board: Board, mover: Place): Lattice {
  const round = board.grid.kind === "gridless";
  const grid = round ? { ...board.grid, size: board.grid.size / 2 } : board.grid;
  const body = bodyOf(board, mover);
  const first = round ? spaceAt(grid, mover) : spacesOf(grid, mover)[0];
  const toCentre = round ? { x: 0, y: 0 } : plus(body.snapped, centreOf(grid, first), -1);

  const { x, y, width, height } = board.bounds;
  const stray = (at: Point): number =>
    Math.max(0, x - at.x, at.x - x - width) + Math.max(0, y - at.y, at.y - y - height);
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => spaceAt(grid, { x, y })));
  // The scene's padding is never wider than this, and a creature that waits there can walk in.
  const padding = stray(mover) > 0 ? Math.max(width, height) : 0;
  const margin = 2 + Math.ceil((body.extent + padding) / grid.size);
  const span = (axis: keyof Space): [number, number] => {
    const values = corners.map((corner) => corner[axis]);
    const least = Math.min(...values) - margin;
    return [least, Math.max(...values) + margin - least + 1];
  };
  const [left, columns] = span("i");
  const [top, rows] = span("j");
  const nodeAt = ({ i, j }: Space): number =>
    i > left && i < left + columns - 1 && j > top && j < top + rows - 1 ? i - left + (j - top) * columns : -1;
  const spaceOf = (node: number): Space => ({ i: left + (node % columns), j: top + Math.floor(node / columns) });
  const pointOf = (node: number): Point => plus(centreOf(grid, spaceOf(node)), toCentre);

  const ways = WAYS.slice(0, isHexes(grid) ? 6 : grid.diagonals === "illegal" && !round ? 4 : 8);
  const moves = ways.map(([i, j]) => ({ by: i + j * columns, steps: stepsAlong(grid, i, j) / (round ? 2 : 1) }));
  const strides = ways.map(([i, j]) => plus(centreOf(grid, { i, j }), grid.origin, -1));
  const exitsFrom = (node: number, from: Point): number => {
    if (nodeAt(spaceOf(node)) < 0) return KNOWN;
    const walls = wallsNear(board, body, from, from, (node === start ? 2 : 1) * grid.size);
    const most = stray(from);
    const centre = pointOf(node);
    return strides.reduce((exits, stride, index) => {
      const to = plus(centre, stride);
      const open = stray(to) <= most + HAIR && canWalk(body, walls, from, to);
      return open ? exits | (1 << index) : exits;
    }, KNOWN);
  };

  const shapes = knownExits.get(board) ?? new Map<string, Uint16Array>();
  const shape = [margin, body.clearance, ...body.parts.flatMap(({ x, y }) => [x, y])].map(Math.round).join();
  const known = shapes.get(shape) ?? new Uint16Array(columns * rows);
  knownExits.set(board, shapes.set(shape, known));
  const start = nodeAt(first);
  // A token that is off the grid sets out from where it really is, which may be across a wall from its space's centre.
  const firstExits = exitsFrom(start, mover);
  const exitsOf = (node: number): number =>
    node === start ? firstExits : (known[node] ||= exitsFrom(node, pointOf(node)));
  return { grid, body, count: columns * rows, start, moves, nodeAt, spaceOf, pointOf, exitsOf };
}

/** A forecast sets out from the same places again and again. */
const lattices = new WeakMap<Place, { board: Board; lattice: Lattice }>();

export function latticeOf(board: Board, mover: Place): Lattice {
  let kept = lattices.get(mover);
  if (kept?.board !== board) lattices.set(mover, (kept = { board, lattice: layOut(board, mover) }));
  return kept.lattice;
}
