import { damageAdvantage, type Arms } from "./attack/arms.ts";
import { afterArmor, coverAt, half, LOCATION_DIE, obstaclesOn } from "./attack/blow.ts";
import type { Attacker } from "./attack/declare.ts";
import { riposte, type Attack } from "./attack/exchange.ts";
import { following } from "./attack/fix.ts";
import { earnsCounterattack, judgeAttack, judgeTrade, overtakes, stops, tradeRank } from "./attack/judge.ts";
import { attackPlan } from "./attack/plan.ts";
import { bestDefence, canStrikeBack } from "./attack/replies.ts";
import { defencePlan, type Circumstances } from "./checks.ts";
import type { Creature } from "./creature.ts";
import { reaches, type Plan, type Score } from "./d20.ts";
import { sum } from "./dice.ts";
import { formulaOf } from "./formula.ts";
import { armorAt, locationOf } from "./gear.ts";
import { remembered } from "./remembered.ts";
import { addChance, chanceThat, die, keptOf, scores, sumSpread, type Scores, type Spread } from "./spreads.ts";
import { LOCATIONS, type Defence, type Location } from "./terms.ts";

/* This file only weighs dice: every verdict comes from the rule that resolves a roll. */

export function checkOdds(plan: Plan, dc: number): number {
  return scores(plan).reduce((chance, score) => chance + (reaches(score, dc) ? score.chance : 0), 0);
}

/** The chance that two rolls, made apart, come out as `judge` wants. */
export function opposedOdds(one: Plan, other: Plan, judge: (one: Score, other: Score) => boolean): number {
  const answers = scores(other);
  let chance = 0;
  for (const made of scores(one))
    for (const answer of answers) if (judge(made, answer)) chance += made.chance * answer.chance;
  return chance;
}

/** What a formula comes to on average against an armor die, or with 0 against none. */
export const meanOf = remembered((formula: string, advantage: number = 0, halved: boolean = false) => {
  const { dice, flat } = formulaOf(formula);
  const amounts = keptOf(sumSpread(dice, flat), advantage);
  const against = (armorDie: number): number => {
    let mean = 0;
    for (const [absorbed, p] of armorDie ? die(armorDie) : new Map([[0, 1]]))
      for (const [amount, q] of amounts) mean += p * q * afterArmor(halved ? half(amount) : amount, absorbed);
    return mean;
  };
  const means: number[] = [];
  return (armorDie: number): number => (means[armorDie] ??= against(armorDie));
});

/** How often a blow falls on each location. */
export const BODY = LOCATIONS.map((location) => ({
  location,
  chance: chanceThat(die(LOCATION_DIE), (face) => locationOf(face) === location),
}));

/** One creature's attack on another, whatever the reply. */
interface Stroke {
  made: Scores;
  kind: Arms["kind"];
  /** If it gets through: the chance that no cover stops it, and its expected damage. */
  hit: number;
  damage: number;
}

function strokeOf(attacker: Attacker, victim: Creature, given?: readonly Location[] | null): Stroke {
  const { arms, line } = attacker;
  const stroke = { made: scores(attackPlan(attacker, victim)), kind: arms.kind, hit: 0, damage: 0 };
  const obstacles = obstaclesOn(line, victim, given);
  const meanAgainst = meanOf(arms.damage, damageAdvantage(arms));
  for (const { location, chance } of BODY) {
    if (coverAt(victim, location, arms, obstacles)) continue;
    stroke.hit += chance;
    stroke.damage += chance * meanAgainst(armorAt(victim, location)?.die ?? 0);
  }
  return stroke;
}

export interface AttackOdds {
  /** The chance that the target is hit. */
  hit: number;
  /** The chance that an attacker is hit in a trade. */
  hitBack: number;
  /** The target's expected damage, after armor. */
  damage: number;
  /** The same for the attacker whom it strikes in a trade. */
  damageBack: number;
  /** The chance that the defence earns a counterattack, which the other figures leave out. */
  counter: number;
}

function ranks(made: Scores): Spread {
  const spread: Spread = new Map();
  for (const score of made) addChance(spread, tradeRank(score), score.chance);
  return spread;
}

/** The chance that each attacker's roll wins a trade, and that the target's does. */
const tradeChances = remembered((answer: Scores, ...made: Scores[]) => {
  const [answers, spreads] = [ranks(answer), made.map(ranks)];
  let back = 0;
  const wins = spreads.map((own, index) => {
    let won = 0;
    for (const [rank, chance] of own) {
      let leads = chance;
      spreads.forEach((spread, other) => {
        if (other === index) return;
        leads *= chanceThat(spread, (rival) => (other < index ? overtakes(rank, rival) : !overtakes(rival, rank)));
      });
      won += leads * chanceThat(answers, (reply) => judgeTrade(rank, reply) === "attackers");
      back += leads * chanceThat(answers, (reply) => judgeTrade(rank, reply) === "target");
    }
    return won;
  });
  return { wins, back };
});

function tradeOdds(strokes: readonly Stroke[], answer: Stroke): AttackOdds {
  const { wins, back } = tradeChances(answer.made, ...strokes.map(({ made }) => made));
  const odds = { hit: 0, hitBack: back * answer.hit, damage: 0, damageBack: back * answer.damage, counter: 0 };
  strokes.forEach(({ hit, damage }, index) => {
    odds.hit += (wins[index] ?? 0) * hit;
    odds.damage += (wins[index] ?? 0) * damage;
  });
  return odds;
}

const UNDEFENDED: Scores = [];

/** The chance that a simple attack gets through, and that it meets a defence which earns a counterattack. */
const simpleChances = remembered((made: Scores, defences: Scores, hitDc: number, kind: Arms["kind"]) => {
  const counters = sum(defences.map((defence) => (earnsCounterattack(defence, { kind }) ? defence.chance : 0)));
  const chances = { through: 0, countered: 0 };
  for (const score of made) {
    if (judgeAttack(score, hitDc) !== "success") continue;
    chances.through +=
      score.chance * (1 - sum(defences.map((defence) => (stops(defence, score) ? defence.chance : 0))));
    chances.countered += score.chance * counters;
  }
  return chances;
});

const defencesOf = (target: Creature, reply: Defence, circumstances?: Circumstances): Scores =>
  reply === "none" ? UNDEFENDED : scores(defencePlan(target, reply, circumstances));

/**
 * Exact, leaving out tables and counterattacks. Several simple attacks are each weighed against the target as it is
 * now, so for them `hit` (at least one) and `damage` (the sum) ignore what an earlier blow wears or uses up.
 */
export function attackOdds(attack: Attack): AttackOdds {
  const { attackers, target, reply, obstacles } = attack;
  if (reply === "trade") {
    const { attacker: defender, opponent } = riposte(attack);
    const strokes = attackers.map((attacker) => strokeOf(attacker, target, obstacles));
    return tradeOdds(strokes, strokeOf(defender, opponent));
  }
  const defences = defencesOf(target, reply, attack.circumstances);
  const odds: AttackOdds = { hit: 0, hitBack: 0, damage: 0, damageBack: 0, counter: 0 };
  attackers.forEach((attacker, index) => {
    const { made, kind, hit, damage } = strokeOf(index > 0 ? following(attacker) : attacker, target, obstacles);
    const { through, countered } = simpleChances(made, defences, target.hitDc, kind);
    odds.hit += (1 - odds.hit) * through * hit;
    if (canStrikeBack(target, attacker)) odds.counter += (1 - odds.counter) * countered;
    odds.damage += through * damage;
  });
  return odds;
}

/** In expected damage: what a trade gains over this defence, and what its AP would do in an attack on the same foe. */
export function weighTrade(attackers: Attacker[], target: Creature, defence: Defence): { gain: number; kept: number } {
  const { attacker: defender, opponent } = riposte({ attackers, target, reply: "trade" });
  const strokes = attackers.map((attacker) => strokeOf(attacker, target));
  const answer = strokeOf(defender, opponent);
  const { damage, damageBack } = tradeOdds(strokes, answer);
  const against = (victim: Creature, reply: Defence, stroke: Stroke): number =>
    simpleChances(stroke.made, defencesOf(victim, reply), victim.hitDc, stroke.kind).through * stroke.damage;
  const [only] = strokes;
  const defending =
    only && strokes.length === 1
      ? against(target, defence, only)
      : attackOdds({ attackers, target, reply: defence }).damage;
  return { gain: damageBack - damage + defending, kept: against(opponent, bestDefence(opponent, [defender]), answer) };
}
