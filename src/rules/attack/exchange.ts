import { defencePlan, rollCheck, useUp, type Circumstances } from "../checks.ts";
import { expire } from "../conditions.ts";
import { withId, type Creature } from "../creature.ts";
import { isCritical, isFumble, rollPlan, type D20Roll } from "../d20.ts";
import type { Dice } from "../dice.ts";
import { rollWear, type Wear } from "../gear.ts";
import type { Triggered } from "../powers/triggers.ts";
import { takeAimAt } from "../sides.ts";
import type { Draw, Drawn } from "../tables.ts";
import type { Defence, Location, Reply, Text } from "../terms.ts";
import { meleeArms } from "./arms.ts";
import { obstaclesOn, strike, type Blow } from "./blow.ts";
import type { Attacker } from "./declare.ts";
import { earnsCounterattack, judgeAttack, judgeTrade, overtakes, stops, tradeRank } from "./judge.ts";
import { attackPlan } from "./plan.ts";
import { canStrikeBack } from "./replies.ts";

export type Outcome = "fumble" | "miss" | "defended" | "standoff" | "covered" | "hit";

export interface Attack {
  attackers: Attacker[];
  target: Creature;
  reply: Reply;
  /** The index of the attacker whom a trading target strikes. */
  named?: number | undefined;
  /** What the table adds to the target's roll. */
  circumstances?: Circumstances | undefined;
  /** In place of the cover set on the target. What walls cover is on each attacker's line. */
  obstacles?: Location[] | null | undefined;
  /** The Encounter DC, for the powers that a hit sets off. */
  dc?: number | undefined;
}

export interface Contribution {
  who: string;
  role: "attack" | "parry" | "dodge";
  weapon: Text;
  roll: D20Roll;
}

/** One simple attack, or one trade of blows. */
export interface Exchange {
  kind: "simple" | "trade" | "counter";
  target: string;
  reply: Reply;
  rolls: Contribution[];
  /** Null in a trade. */
  hitDc: number | null;
  outcome: Outcome;
  blow: Blow | null;
  ammo: Wear | null;
  /** The draws called for, and what they gave once made. */
  draws: Draw[];
  drawn: Drawn[];
  counterattack: boolean;
  /** What the blow set off, if anything. */
  powers?: Triggered[];
}

function begin(kind: Exchange["kind"], target: Creature, reply: Reply, outcome: Outcome): Exchange {
  const hitDc = kind === "trade" ? null : target.hitDc;
  return {
    kind,
    target: target.id,
    reply,
    rolls: [],
    hitDc,
    outcome,
    blow: null,
    ammo: null,
    draws: [],
    drawn: [],
    counterattack: false,
  };
}

function rollAttack(exchange: Exchange, attacker: Attacker, target: Creature, dice: Dice): D20Roll {
  const { creature, arms } = attacker;
  const plan = attackPlan(attacker, target);
  const roll = rollPlan(plan, dice, "attack", creature.id);
  if (!attacker.situation.fixed) {
    useUp(creature, plan);
    expire(creature, "strikes");
  }
  exchange.rolls.push({ who: creature.id, role: "attack", weapon: arms.name, roll });
  if (isFumble(roll)) exchange.draws.push({ table: "fumble", who: creature.id, sufferer: creature.id, location: null });
  return roll;
}

function land(exchange: Exchange, blow: Blow, roll: D20Roll): void {
  exchange.blow = blow;
  exchange.outcome = blow.cover ? "covered" : "hit";
  if (blow.cover || !isCritical(roll)) return;
  exchange.draws.push({ table: "critical", who: blow.striker, sufferer: blow.victim, location: blow.location });
}

export function simpleAttack(attacker: Attacker, attack: Attack, reply: Defence, dice: Dice): Exchange {
  const { creature, arms } = attacker;
  const { target } = attack;
  const exchange = begin("simple", target, reply, "miss");
  const roll = rollAttack(exchange, attacker, target, dice);
  if (!attacker.situation.fixed) takeAimAt(target, creature);
  const supply = arms.supply ? withId(creature.supplies, arms.supply) : undefined;
  if (supply && supply.die > 0) exchange.ammo = rollWear(supply, dice, "ammo", creature.id);

  const verdict = judgeAttack(roll, target.hitDc);
  if (verdict !== "success") {
    exchange.outcome = verdict;
    return exchange;
  }
  let defence: D20Roll | undefined;
  if (reply !== "none") {
    defence = rollCheck(target, defencePlan(target, reply, attack.circumstances), dice, "defence");
    exchange.rolls.push({ who: target.id, role: reply, weapon: "", roll: defence });
    if (stops(defence, roll)) {
      exchange.outcome = "defended";
      exchange.counterattack = earnsCounterattack(defence, arms) && canStrikeBack(target, attacker);
      return exchange;
    }
  }
  const blow = strike(creature, arms, target, dice, obstaclesOn(attacker.line, target, attack.obstacles));
  land(exchange, blow, roll);
  if (defence && isFumble(defence) && !blow.cover) {
    exchange.draws.push({ table: "wound", who: target.id, sufferer: target.id, location: blow.location });
  }
  return exchange;
}

/** The target's side of a trade: how it attacks, and whom. One out of its reach gives way to the first within. */
export function riposte(attack: Attack): { attacker: Attacker; opponent: Creature } {
  const { attackers, target } = attack;
  const wanted = attackers[attack.named ?? 0];
  const reached = attackers.filter((attacker) => canStrikeBack(target, attacker));
  const named = (wanted && reached.includes(wanted) ? wanted : reached[0]) ?? wanted ?? attackers[0];
  if (!named) throw new Error("A trade needs an attacker");
  const attacker = {
    creature: target,
    arms: meleeArms(target, attack.circumstances?.chosen),
    situation: attack.circumstances ?? {},
    line: named.lineBack,
  };
  return { attacker, opponent: named.creature };
}

export function tradeBlows(attack: Attack, dice: Dice): Exchange {
  const { target } = attack;
  const exchange = begin("trade", target, "trade", "standoff");
  let lead: { attacker: Attacker; roll: D20Roll } | undefined;
  let leadingRank = -Infinity;
  for (const attacker of attack.attackers) {
    const roll = rollAttack(exchange, attacker, target, dice);
    const rank = tradeRank(roll);
    if (overtakes(rank, leadingRank)) [lead, leadingRank] = [{ attacker, roll }, rank];
  }
  const { attacker: defender, opponent } = riposte(attack);
  const answer = rollAttack(exchange, defender, opponent, dice);
  for (const { creature, situation } of attack.attackers) if (!situation.fixed) takeAimAt(target, creature);
  takeAimAt(opponent, target);

  const winner = judgeTrade(leadingRank, tradeRank(answer));
  if (winner === "target") {
    land(exchange, strike(target, defender.arms, opponent, dice, obstaclesOn(defender.line, opponent)), answer);
  } else if (winner === "attackers" && lead) {
    const { creature, arms, line } = lead.attacker;
    land(exchange, strike(creature, arms, target, dice, obstaclesOn(line, target, attack.obstacles)), lead.roll);
  }
  return exchange;
}
