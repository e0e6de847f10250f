import { bearingOf, type Bearing } from "../map/bearing.ts";
import type { Board, Place } from "../map/board.ts";
import { distance } from "../map/distance.ts";

/** A place on one `Ground`, which has a single site for each. */
export interface Site extends Place {
  readonly id: number;
  /** How other sites lie from it, by their ids, as far as anyone has asked. */
  readonly bearings: (Bearing | undefined)[];
  /** The same for their distances alone, which cost far less to find. */
  readonly metres: (number | undefined)[];
}

/** A board, with its sites. A forecast comes to the same ones in fight after fight. */
export class Ground {
  readonly board: Board;
  /** Those on the map who are not in the fight. */
  readonly bystanders: readonly Site[];
  readonly #sites = new Map<string, Site>();

  constructor(board: Board, bystanders: readonly Place[] = []) {
    this.board = board;
    this.bystanders = bystanders.map((place) => this.siteAt(place));
  }

  siteAt({ x, y, elevation, width, height, hexes }: Place): Site {
    const key = `${x} ${y} ${elevation} ${width} ${height}`;
    let site = this.#sites.get(key);
    if (!site) {
      site = { x, y, elevation, width, height, hexes, id: this.#sites.size, bearings: [], metres: [] };
      this.#sites.set(key, site);
    }
    return site;
  }

  metres(from: Site, to: Site): number {
    return (from.metres[to.id] ??= distance(this.board, from, to).metres);
  }

  bearing(from: Site, to: Site): Bearing {
    return (from.bearings[to.id] ??= bearingOf(this.board, from, to));
  }
}
