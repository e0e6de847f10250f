import { checkpoint } from "../changeable-fields.ts";
import { isDown } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import { pieceOf, type Piece } from "../tactics/battle.ts";
import type { Site } from "../tactics/ground.ts";
import { NEUTRAL } from "../terms.ts";

/** A creature in a simulated fight. One working copy serves every fight, and is put back between them. */
export interface Fighter extends Piece {
  readonly start: Site | null;
  readonly restore: () => void;
  /** Whether it has been down at any time in this fight. */
  fell: boolean;
}

export function enlist(original: Creature, team: string, index: number, start: Site | null): Fighter {
  const turn = { key: "", counted: false, acting: false, team };
  const creature = JSON.parse(JSON.stringify({ ...original, turn })) as Creature;
  return {
    ...pieceOf(creature, index, start),
    neutral: team === NEUTRAL,
    start,
    restore: checkpoint(creature),
    fell: false,
  };
}

export function muster(fighter: Fighter): void {
  const { creature } = fighter;
  fighter.restore();
  creature.turn.key = "";
  creature.turn.counted = false;
  fighter.site = fighter.start;
  fighter.deeds = 0;
  fighter.fell = isDown(creature);
}

export const isStanding = ({ creature }: Piece): boolean => !isDown(creature);
