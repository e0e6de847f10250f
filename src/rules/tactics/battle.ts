import type { Action } from "../actions.ts";
import type { Arms } from "../attack/arms.ts";
import { has, isDown } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import type { Bearing } from "../map/bearing.ts";
import type { Point } from "../map/board.ts";
import { PARTY } from "../terms.ts";
import type { Route } from "./atlas.ts";
import type { Ground, Site } from "./ground.ts";
import type { Halt } from "./halts.ts";
import type { Means } from "./repertoire.ts";

/** A creature in a battle. */
export interface Piece {
  readonly creature: Creature;
  /** Its place in its side's list. */
  readonly index: number;
  /** Null off the map, from where nothing is too far. */
  site: Site | null;
  /** The GM has hidden it from the table. */
  readonly aside: boolean;
  /** It attacks nobody, and nobody attacks it, unless the GM names the target. */
  readonly neutral: boolean;
  /** The target that the GM has named for it. */
  named: Piece | null;
  /** The attacks and actions that it has made this turn. */
  deeds: number;
  /** Its ways to attack each opponent, by their index, once they have been ranked. */
  readonly repertoires: (readonly Means[] | undefined)[];
}

/** All that tactics go by. The table reads it from the world before each move, and a forecast keeps one up to date. */
export interface Battle<Member extends Piece = Piece> {
  readonly party: readonly Member[];
  /** Every other team. All but the neutrals fight the party, and nobody else. */
  readonly enemies: readonly Member[];
  readonly ground: Ground | null;
  /** The Encounter DC. */
  readonly dc: number;
  readonly repeatPenalty: boolean;
  /** Whether the whole party goes for one enemy at a time. */
  readonly focusFire: boolean;
  /** Settles who goes for whom where no map does. It holds for a whole fight. */
  lot: number;
}

/** Something that a person could click. `target` is whom it is for. A power has all it `caught`, and is aimed `at`. */
export type Move =
  | { kind: "attack"; arms: Arms; target: Piece }
  | {
      kind: "act";
      action: Action;
      item: string;
      target: Piece | null;
      on: Piece | null;
      caught?: Piece[];
      at?: Point | null;
    }
  | { kind: "walk"; route: Route; aim: "approach" | "retreat" | "cover"; target: Piece }
  | { kind: "end"; why: Halt };

export function pieceOf(creature: Creature, index: number, site: Site | null): Piece {
  return { creature, index, site, aside: false, neutral: false, named: null, deeds: 0, repertoires: [] };
}

export const isInParty = ({ creature }: Piece): boolean => creature.turn.team === PARTY;
/** Neutrals look after their own, and nobody else looks after them. */
export const friendsOf = (battle: Battle, piece: Piece): readonly Piece[] =>
  isInParty(piece) ? battle.party : battle.enemies.filter(({ neutral }) => neutral === piece.neutral);
export const foesOf = (battle: Battle, piece: Piece) => (isInParty(piece) ? battle.enemies : battle.party);

/** Whether it is standing, and others know of it. */
export function isInSight({ creature, aside }: Piece): boolean {
  return !aside && !isDown(creature) && !creature.fight.unseen && !has(creature, "hidden");
}

export const isFairGame = (foe: Piece): boolean => !foe.neutral && isInSight(foe);

const NO_BEARING: Bearing = {};

export function bearingFrom({ ground }: Battle, from: Site | null, { site }: Piece): Bearing {
  return ground && from && site ? ground.bearing(from, site) : NO_BEARING;
}

/** 0 if either is off the map. */
export function metresBetween({ ground }: Battle, one: Piece, other: Piece): number {
  return ground && one.site && other.site ? ground.metres(one.site, other.site) : 0;
}
