import type { Exchange } from "../attack/exchange.ts";
import type { Creature } from "../creature.ts";
import type { Dice } from "../dice.ts";
import type { Battle } from "../tactics/battle.ts";
import { Ground } from "../tactics/ground.ts";
import { PARTY } from "../terms.ts";
import { partyOf, type Encounter } from "./encounter.ts";
import { enlist, isStanding, type Fighter } from "./fighter.ts";

/** All that stays the same from one simulated fight to the next. */
export interface Field extends Battle<Fighter> {
  encounter: Encounter;
  dice: Dice;
  fighters: Fighter[];
  /** The enemies who are not neutral. */
  hostiles: Fighter[];
  byId: Map<string, Fighter>;
  /** Attacks declared, over all fights. */
  attacks: number;
  /** Turns played, over all fights. */
  turns: number;
  /** Whether a blow has cost hit points since this was last cleared. */
  blood: boolean;
  /** Sees each exchange as it is played. */
  watch: ((exchange: Exchange) => void) | null;
}

export function prepareField(encounter: Encounter, dice: Dice): Field {
  const { map, dc, repeatPenalty, focusFire } = encounter;
  const ground = map ? new Ground(map.board, map.bystanders) : null;
  const fighterOf = ({ creature, team }: { creature: Creature; team: string }, index: number): Fighter => {
    const place = map?.places[creature.id];
    return enlist(creature, team, index, ground && place ? ground.siteAt(place) : null);
  };
  const party = partyOf(encounter).map((creature, index) => fighterOf({ creature, team: PARTY }, index));
  const enemies = encounter.enemies
    .flatMap(({ team, units }) => units.flat().map((creature) => ({ creature, team })))
    .map(fighterOf);
  const fighters = [...party, ...enemies];
  const hostiles = enemies.filter(({ neutral }) => !neutral);
  const byId = new Map(fighters.map((fighter) => [fighter.creature.id, fighter]));
  const battle = { party, enemies, ground, dc, repeatPenalty, focusFire, lot: 0 };
  return { ...battle, encounter, dice, fighters, hostiles, byId, attacks: 0, turns: 0, blood: false, watch: null };
}

export function isOver({ party, hostiles }: Field): boolean {
  return !party.some(isStanding) || !hostiles.some(isStanding);
}
