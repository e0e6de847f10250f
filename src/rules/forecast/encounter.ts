import { isDown } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import type { Board, Place } from "../map/board.ts";
import type { Spacing } from "../order/build.ts";
import type { Tables } from "../tables.ts";
import { NEUTRAL } from "../terms.ts";

export const AMBUSHERS = ["nobody", "enemies", "party"] as const;
export type Ambushers = (typeof AMBUSHERS)[number];

/** A character and its answer to the call for initiative. */
export interface Entrant {
  creature: Creature;
  check: string;
  /** The id of the character it helps instead, or "". */
  helps: string;
}

export interface FightMap {
  board: Board;
  /** By the creature's id. Whoever has none is off the map. */
  places: Record<string, Place>;
  /** Those on the map who are not in the fight. */
  bystanders: Place[];
}

/** An encounter before its first round, as plain values that can be posted to a worker. Ids are unique. */
export interface Encounter {
  dc: number;
  initiativeDc: number;
  spacing: Spacing;
  repeatPenalty: boolean;
  characters: Entrant[];
  allies: Creature[];
  /** In the GM's order. */
  enemies: { team: string; units: Creature[][] }[];
  tables: Tables;
  map?: FightMap | undefined;
  /** That of the first fight. Each of the others draws the next. */
  lot?: number;
  /** Whether the whole party goes for one enemy at a time. */
  focusFire: boolean;
  /** The side that opens each fight with an ambush roll, by its keenest member. */
  ambushers: Ambushers;
}

export function partyOf(encounter: Encounter): Creature[] {
  return [...encounter.characters.map(({ creature }) => creature), ...encounter.allies];
}

export function enemiesOf(encounter: Encounter): Creature[] {
  return encounter.enemies.flatMap(({ units }) => units.flat());
}

export type Obstacle = "noParty" | "noEnemies" | "partyDown" | "enemiesDown";

export function whyNoFight(encounter: Encounter): Obstacle | null {
  const party = partyOf(encounter);
  const enemies = encounter.enemies.flatMap(({ team, units }) => (team === NEUTRAL ? [] : units.flat()));
  if (party.length === 0) return "noParty";
  if (enemies.length === 0) return "noEnemies";
  if (party.every(isDown)) return "partyDown";
  return enemies.every(isDown) ? "enemiesDown" : null;
}
