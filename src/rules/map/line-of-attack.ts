import { COVER_PRESETS } from "../gear.ts";
import { LOCATIONS, type Location } from "../terms.ts";
import type { Board, Grid, Place, Point, Wall } from "./board.ts";
import { apart, gapTo, HAIR, letsBy, plus, sideOf } from "./segments.ts";
import { centreOf, isHexes, radiusOf, spacesOf } from "./spaces.ts";
import { someWall } from "./wall-index.ts";

/** One reason why locations are covered. */
export interface Cause {
  readonly kind: "corner" | "obstacle";
  /** The wall's id. */
  readonly wall: string;
  readonly covers: readonly Location[];
}

export type Line =
  | { readonly blocked: true; readonly wall: string }
  | { readonly blocked: false; readonly covers: readonly Location[]; readonly causes: readonly Cause[] };

/** Corners are drawn in a little, or a wall along the target's edge would have them on both its sides. */
const CORNER_INSET = 0.9;

export const isObstacle = (wall: Wall): boolean => wall.covers.length > 0;

/** From 0 to 1, at which it blocks. */
function opacityOf(wall: Wall, eye: Point): number {
  if (isObstacle(wall) || !wall.blocksSight) return 0;
  if (wall.window) {
    const gap = gapTo(wall.a, wall.b, eye);
    if (gap >= wall.window[0] && gap <= wall.window[1]) return 0;
  }
  return wall.blocksSight === "limited" ? 0.5 : 1;
}

/**
 * On which side a line would meet a wall: 1 if only when moved a hair to its left, -1 to its right, 0 on both, and null
 * on neither. So a wall's end that only touches the line can be passed on one side, and two walls that meet on it count
 * as one on each. Whoever stands on a wall is on both its sides, but a corner of theirs that lies on one is behind it.
 */
function meeting(wall: Wall, from: Point, to: Point, toCorner: boolean): number | null {
  const a = sideOf(from, to, wall.a);
  const b = sideOf(from, to, wall.b);
  if (a === b) return null;
  const start = sideOf(wall.a, wall.b, from);
  const end = sideOf(wall.a, wall.b, to);
  return start === 0 || start === end || (end === 0 && !toCorner) || letsBy(wall, start) ? null : a + b;
}

/** The walls that a line crosses on its left and on its right, as far as the first that blocks it on both. */
function crossed(board: Board, eye: Point, from: Point, to: Point, toCorner = false): [Wall[], Wall[]] {
  const left: Wall[] = [];
  const right: Wall[] = [];
  someWall(board, from, to, 0, (wall) => {
    const side = meeting(wall, from, to, toCorner);
    if (side === null) return false;
    if (side >= 0 && !left.includes(wall)) left.push(wall);
    if (side <= 0 && !right.includes(wall)) right.push(wall);
    return side === 0 && opacityOf(wall, eye) === 1;
  });
  return [left, right];
}

const OPEN: Line = { blocked: false, covers: [], causes: [] };

const worth = (line: Line): number => (line.blocked ? Infinity : line.covers.length);

/** False cover is worse than none, so every doubt goes to the attacker. */
const clearer = (one: Line, other: Line): Line => (worth(other) < worth(one) ? other : one);

/** From the middle of a space, or of a round creature as the attacker sees it. */
function cornersOf(grid: Grid, target: Place, eye: Point): Point[] {
  const hexes = isHexes(grid);
  const round = grid.kind === "gridless";
  const count = round ? 2 : hexes ? 6 : 4;
  const radius = CORNER_INSET * grid.size * (round ? radiusOf(target) : Math.sqrt(hexes ? 1 / 3 : 1 / 2));
  const first = round
    ? Math.atan2(eye.x - target.x, target.y - eye.y)
    : grid.kind === "hexColumns"
      ? 0
      : Math.PI / count;
  const corners: Point[] = [];
  for (let index = 0; index < count; index++) {
    const angle = first + (2 * Math.PI * index) / count;
    corners.push({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
  }
  return corners;
}

/** One end of a line, and the creature at the other with the centres of its spaces. */
interface View {
  readonly board: Board;
  readonly eye: Point;
  readonly target: Place;
  readonly body: readonly Point[];
}

/** What these walls make of a line, which may lead `around` another. */
function judge({ board: { grid }, eye, target, body }: View, walls: readonly Wall[], around?: string): Line {
  const step = grid.size * (grid.kind === "gridless" ? radiusOf(target) + 0.5 : 1) + HAIR;
  const causes: Cause[] = around === undefined ? [] : [{ kind: "corner", wall: around, covers: COVER_PRESETS.corner }];
  let opacity = 0;
  for (const wall of walls) {
    opacity += opacityOf(wall, eye);
    if (opacity >= 1) return { blocked: true, wall: wall.id };
    if (isObstacle(wall) && body.some((centre) => gapTo(wall.a, wall.b, centre) <= step)) {
      causes.push({ kind: "obstacle", wall: wall.id, covers: wall.covers });
    }
  }
  if (causes.length === 0) return OPEN;
  const covers = LOCATIONS.filter((location) => causes.some((cause) => cause.covers.includes(location)));
  return { blocked: false, covers, causes };
}

const along = (way: Point, { x, y }: Point): number => x * way.x + y * way.y;

function lineTo(view: View, aim: Point): Line {
  const { board, eye, target, body } = view;
  const [left, right] = crossed(board, eye, eye, aim);
  const straight = clearer(judge(view, left), judge(view, right));
  if (!straight.blocked) return straight;
  const solid = left.filter((wall) => opacityOf(wall, eye) === 1);
  let best: Line = straight;
  for (const way of cornersOf(board.grid, target, eye)) {
    const outermost = body.reduce((one, other) => (along(way, other) > along(way, one) + HAIR ? other : one), aim);
    for (const centre of outermost === aim ? [aim] : [aim, outermost]) {
      const corner = plus(centre, way);
      // What hides the centre mostly hides the corners too, and is far quicker to try than the whole way.
      if (solid.some((wall) => meeting(wall, eye, corner, true) === 0)) continue;
      // A wall through the target's own space leaves a corner on the attacker's side, and nobody is in it.
      const [inner] = crossed(board, eye, corner, centre);
      if (inner.some((wall) => opacityOf(wall, eye) === 1)) continue;
      for (const outer of crossed(board, eye, eye, corner, true)) {
        best = clearer(best, judge(view, [...outer, ...inner], straight.wall));
      }
    }
  }
  return best;
}

const centresOf = (grid: Grid, place: Place): Point[] =>
  grid.kind === "gridless" ? [{ x: place.x, y: place.y }] : spacesOf(grid, place).map((space) => centreOf(grid, space));

/** Whether walls forbid an attack, and otherwise what they cover. Walls have no height, so elevation plays no part. */
export function lineOfAttack(board: Board, attacker: Place, target: Place): Line {
  const eyes = centresOf(board.grid, attacker);
  const body = centresOf(board.grid, target);
  let nearest = Infinity;
  for (const eye of eyes) for (const aim of body) nearest = Math.min(nearest, apart(eye, aim));
  const lines: Line[] = [];
  for (const eye of eyes) {
    for (const aim of body)
      if (apart(eye, aim) <= nearest + HAIR) lines.push(lineTo({ board, eye, target, body }, aim));
  }
  return lines.reduce(clearer);
}
