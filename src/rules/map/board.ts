import type { Location } from "../terms.ts";

/** In the scene's pixels, with y growing downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In the order of Foundry's numbers for them. */
export const DIAGONALS = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating1",
  "alternating2",
  "illegal",
] as const;
export type Diagonals = (typeof DIAGONALS)[number];

export interface Grid {
  readonly kind: "gridless" | "squares" | "hexRows" | "hexColumns";
  /** Pixels a step. */
  readonly size: number;
  /** The centre of any one space. It is all that tells an odd layout of hexes from an even one. */
  readonly origin: Point;
  /** On hexes, it counts only for climbing. */
  readonly diagonals: Diagonals;
}

/** An open door is no wall at all. */
export interface Wall {
  readonly id: string;
  readonly a: Point;
  readonly b: Point;
  readonly blocksMovement: boolean;
  /** It takes two limited walls to block a line. */
  readonly blocksSight: boolean | "limited";
  /** A window blocks no sight for whoever is between these many pixels from it. */
  readonly window?: readonly [nearest: number, farthest: number];
  /** A one-way wall stops only what comes from this side, on the screen and looking from `a` to `b`. */
  readonly from?: "left" | "right";
  /** A wall that covers anything is an obstacle, which never forbids an attack. */
  readonly covers: readonly Location[];
}

/** Plain data, for a worker. What is worked out from a board is kept with it, so change one only by replacing it. */
export interface Board {
  readonly grid: Grid;
  /** Metres a step. */
  readonly step: number;
  readonly bounds: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  readonly walls: readonly Wall[];
}

/** A creature's centre. */
export interface Waypoint extends Point {
  /** In metres. */
  readonly elevation: number;
}

/** Where a creature stands, and its size in steps. */
export interface Place extends Waypoint {
  readonly width: number;
  readonly height: number;
  /** The centres of a large creature's hexes, from its own. Without them it takes the roundest shape. */
  readonly hexes?: readonly Point[] | undefined;
}

/** The same creature, with its centre elsewhere on its level. */
export function movedTo({ elevation, width, height, hexes }: Place, { x, y }: Point): Place {
  return { x, y, elevation, width, height, hexes };
}
