import type { Grid, Place, Point } from "./board.ts";
import { apart, HAIR, hypot, plus } from "./segments.ts";

/** A square or hex. On hexes the two axes are 60° apart, so that a shape is the same wherever it is moved. */
export interface Space {
  readonly i: number;
  readonly j: number;
}

const HEX_PITCH = Math.sqrt(3) / 2;

export const isHexes = ({ kind }: Grid): boolean => kind === "hexRows" || kind === "hexColumns";

export function centreOf({ kind, size, origin }: Grid, { i, j }: Space): Point {
  const x = kind === "hexRows" ? i + j / 2 : kind === "hexColumns" ? j * HEX_PITCH : i;
  const y = kind === "hexRows" ? j * HEX_PITCH : kind === "hexColumns" ? i + j / 2 : j;
  return { x: origin.x + x * size, y: origin.y + y * size };
}

export function spaceAt(grid: Grid, point: Point): Space {
  const x = (point.x - grid.origin.x) / grid.size;
  const y = (point.y - grid.origin.y) / grid.size;
  if (!isHexes(grid)) return { i: Math.round(x), j: Math.round(y) };
  const j = (grid.kind === "hexRows" ? y : x) / HEX_PITCH;
  const i = (grid.kind === "hexRows" ? x : y) - j / 2;
  const di = i - Math.round(i);
  const dj = j - Math.round(j);
  return Math.abs(di) >= Math.abs(dj)
    ? { i: Math.round(i) + Math.round(di + dj / 2), j: Math.round(j) }
    : { i: Math.round(i), j: Math.round(j) + Math.round(dj + di / 2) };
}

/** A small creature takes a whole space. */
export const whole = (size: number): number => Math.max(1, Math.round(size));

/** Without a grid a creature is round. In steps. */
export const radiusOf = ({ width, height }: Place): number => Math.max(1, (width + height) / 2) / 2;

export const isLarge = ({ width, height }: Place): boolean => whole(width) * whole(height) > 1;

function spacesOfLarge(grid: Grid, place: Place): [Space, ...Space[]] {
  const width = whole(place.width);
  const height = whole(place.height);
  const block = ({ i, j }: Space, across: number, down: number): Space[] =>
    Array.from({ length: across * down }, (_, n) => ({ i: i + (n % across), j: j + Math.floor(n / across) }));
  let spaces: Space[];
  if (!isHexes(grid)) {
    spaces = block(spaceAt(grid, plus(place, { x: 1 - width, y: 1 - height }, grid.size / 2)), width, height);
  } else if (place.hexes) {
    spaces = place.hexes.map((hex) => spaceAt(grid, plus(place, hex)));
  } else {
    const { i, j } = spaceAt(grid, place);
    const away = (space: Space): number => Math.round(apart(centreOf(grid, space), place) / HAIR);
    spaces = block({ i: i - width, j: j - width }, 2 * width + 1, 2 * width + 1)
      .sort((one, other) => away(one) - away(other))
      .slice(0, Math.ceil(0.75 * width * width));
  }
  const [first = spaceAt(grid, place), ...rest] = spaces;
  return [first, ...rest];
}

/** The squares or hexes that a creature occupies. */
export function spacesOf(grid: Grid, place: Place): [Space, ...Space[]] {
  return isLarge(place) ? spacesOfLarge(grid, place) : [spaceAt(grid, place)];
}

/** What a second and a third axis add to a step. Alternating diagonals are these, rounded at the end. */
const EXTRA = {
  equidistant: { second: 0, third: 0 },
  exact: { second: Math.SQRT2 - 1, third: Math.sqrt(3) - Math.SQRT2 },
  approximate: { second: 0.5, third: 0.25 },
  rectilinear: { second: 1, third: 1 },
  alternating1: { second: 0.5, third: 0.25 },
  alternating2: { second: 0.5, third: 0.25 },
  illegal: { second: 1, third: 1 },
} as const;

/** Measures a displacement along the grid's axes and upwards, before `rounded`. */
export function stepsAlong(grid: Grid, i: number, j: number, up = 0, diagonals = grid.diagonals): number {
  if (grid.kind === "gridless") return hypot(hypot(i, j), up);
  const hexes = isHexes(grid);
  const { second, third } = EXTRA[diagonals];
  const a = hexes ? (Math.abs(i) + Math.abs(j) + Math.abs(i + j)) / 2 : Math.abs(i);
  const b = hexes ? 0 : Math.abs(j);
  const c = Math.abs(up);
  const most = Math.max(a, b, c);
  const least = Math.min(a, b, c);
  return most + second * (a + b + c - most - least) + third * least;
}

export function rounded({ kind, diagonals }: Grid, steps: number): number {
  if (kind === "gridless") return steps;
  return diagonals === "alternating1" ? Math.floor(steps) : diagonals === "alternating2" ? Math.ceil(steps) : steps;
}
