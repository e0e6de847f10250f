import { isDown } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import { ambush, rollInitiative } from "../initiative.ts";
import { buildOrder, judgeInitiative, type Lineup } from "../order/build.ts";
import { driveTurns, type Fight } from "../order/driver.ts";
import type { Order, Stands } from "../order/order.ts";
import { followSpending } from "../order/places.ts";
import { enterFight } from "../upkeep.ts";
import { isOver, type Field } from "./field.ts";
import { isStanding, muster, type Fighter } from "./fighter.ts";
import { IDLE_ROUNDS, MAX_ROUNDS } from "./limits.ts";
import { playOpening, playTurn } from "./moves.ts";

export interface Ending {
  result: "won" | "lost" | "undecided";
  /** The round in which it ended. A fight that the opening settles counts as one round. */
  rounds: number;
  partyStarted: boolean;
}

const CALLED = "called";

function standing(fighters: readonly Fighter[]): Creature[] {
  return fighters.filter(isStanding).map(({ creature }) => creature);
}

function springAmbush({ encounter, party, hostiles, dice }: Field): void {
  if (encounter.ambushers === "nobody") return;
  const [lurking, victims] = encounter.ambushers === "party" ? [party, hostiles] : [hostiles, party];
  const [leader] = standing(lurking).sort((one, other) => other.attributes.per - one.attributes.per);
  if (leader) ambush(leader, standing(victims), encounter.dc, dice);
}

function rollForParty({ encounter, byId, dice }: Field, lineup: Lineup): void {
  const able = (id: string): Creature | undefined => {
    const creature = byId.get(id)?.creature;
    return creature && !isDown(creature) ? creature : undefined;
  };
  lineup.party = [];
  lineup.fallen = [];
  for (const { creature, check, helps } of encounter.characters) {
    const { id } = creature;
    const roller = able(id);
    if (!roller) {
      lineup.fallen.push(id);
      continue;
    }
    let helpers = 0;
    for (const other of encounter.characters) if (other.helps === id && able(other.creature.id)) helpers += 1;
    const helping = able(helps) !== undefined;
    const { natural, total } = rollInitiative(roller, helping ? "d20" : check, helping ? 0 : helpers, dice);
    lineup.party.push({ id, natural, total });
  }
}

function takeTurn(field: Field, group: readonly Fighter[], round: number): void {
  for (const fighter of group) {
    fighter.creature.turn.key = String(round);
    fighter.creature.turn.acting = true;
    fighter.deeds = 0;
  }
  playTurn(field, group);
  for (const { creature } of group) creature.turn.acting = false;
  field.turns += group.length;
}

/** Returns the last round played. */
function playRounds(field: Field, order: Order): number {
  const { byId, fighters } = field;
  const creature = (id: string): Creature | undefined => byId.get(id)?.creature;
  const stands: Stands = (id) => {
    const member = creature(id);
    return member !== undefined && !isDown(member);
  };
  const fight: Fight = {
    order,
    stands,
    creature,
    lingering: () => fighters.map((fighter) => fighter.creature),
    unmoved: true,
  };
  let { acting } = driveTurns(fight);
  let [round, lastBlood] = [1, 0];
  while (!isOver(field)) {
    if (order.round > round) {
      if (field.blood) lastBlood = round;
      field.blood = false;
      if (round >= MAX_ROUNDS || round - lastBlood >= IDLE_ROUNDS) break;
      round = order.round;
    }
    const group = acting.map((id) => byId.get(id)).filter((fighter) => fighter !== undefined);
    if (group.length === 0) break;
    takeTurn(field, group, round);
    if (isOver(field)) break;
    followSpending(order, (id) => creature(id)?.fight.activity.turn === "1");
    ({ acting } = driveTurns(fight, acting.filter(stands), field.dice));
    for (const fighter of group) fighter.fell ||= isDown(fighter.creature);
  }
  return round;
}

/** Returns a function that plays the fight afresh, and leaves the fighters as it ended. */
export function fightPlayer(field: Field): () => Ending {
  const { encounter, party, hostiles, fighters } = field;
  const creatures = fighters.map(({ creature }) => creature);
  const lineup: Lineup = {
    initiativeDc: encounter.initiativeDc,
    spacing: encounter.spacing,
    party: [],
    allies: encounter.allies.map(({ id }) => id),
    enemies: encounter.enemies.map(({ team, units }) => ({
      team,
      units: units.map((unit) => unit.map(({ id }) => id)),
    })),
  };
  return () => {
    fighters.forEach(muster);
    field.blood = false;
    springAmbush(field);
    for (const fighter of fighters) playOpening(field, fighter);
    enterFight(creatures, CALLED);
    for (const { turn } of creatures) [turn.counted, turn.key] = [true, CALLED];
    rollForParty(field, lineup);
    const rounds = playRounds(field, buildOrder(lineup));
    field.lot += 1;
    const result = !party.some(isStanding) ? "lost" : hostiles.some(isStanding) ? "undecided" : "won";
    return { result, rounds, partyStarted: judgeInitiative(lineup.party, lineup.initiativeDc).partyStarts };
  };
}
