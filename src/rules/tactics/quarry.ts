import { attackerFor } from "../attack/declare.ts";
import { bestDefence } from "../attack/replies.ts";
import { isDown } from "../conditions.ts";
import { attackOdds } from "../odds.ts";
import {
  bearingFrom,
  foesOf,
  isFairGame,
  isInParty,
  isInSight,
  metresBetween,
  type Battle,
  type Piece,
} from "./battle.ts";
import { courseAgainst, type Course } from "./courses.ts";
import { routeTo } from "./routes.ts";

/** A creature weighs no more targets than this, however large the fight. */
const MOST_WEIGHED = 6;
/** Primes above the most combatants, so that stepping round the foes by one of them comes to each once. */
const STRIDES = [503, 509, 521, 523, 541, 547, 557, 563];

/** A whole number that looks random and is always the same for these two. The factors are MurmurHash3's. */
function scramble(one: number, other: number): number {
  const mixed = Math.imul(one ^ Math.imul(other, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8;
}

/**
 * The first few foes in a shuffled order that is this creature's own for the whole fight. So it stays with a target
 * until that falls, with nothing stored and no die rolled that would keep its plan from being shown.
 */
function byLot(foes: readonly Piece[], lot: number, me: Piece, most: number): Piece[] {
  const drawn = scramble(lot, 2 * me.index + (isInParty(me) ? 1 : 2));
  const [first, stride] = [Math.floor(drawn / STRIDES.length), STRIDES[drawn % STRIDES.length] ?? 1];
  const found: Piece[] = [];
  for (let step = 0; step < foes.length && found.length < most; step++) {
    const foe = foes[(first + step * stride) % foes.length];
    if (foe && isFairGame(foe)) found.push(foe);
  }
  return found;
}

const healthOf = ({ creature: { hp } }: Piece): number => hp.value / hp.max;

/** The first of its `candidatesOf` on the map, without putting the rest in order. */
function closestTo(battle: Battle, me: Piece): Piece | null {
  let closest: Piece | null = null;
  let least = Infinity;
  for (const foe of me.neutral || !me.site ? [] : foesOf(battle, me)) {
    const metres = foe.site ? metresBetween(battle, me, foe) : Infinity;
    if ((metres < least || (closest && metres === least && healthOf(foe) < healthOf(closest))) && isFairGame(foe)) {
      closest = foe;
      least = metres;
    }
  }
  return closest;
}

/** The foes that it knows of on its map: the nearest first, and of those the worst hurt. Failing any, a few by lot. */
export function candidatesOf(battle: Battle, me: Piece): Piece[] {
  const foes = me.neutral ? [] : foesOf(battle, me);
  const mapped = me.site ? foes.filter((foe) => foe.site && isFairGame(foe)) : [];
  if (mapped.length === 0) return byLot(foes, battle.lot, me, me.creature.temper === "cunning" ? MOST_WEIGHED : 1);
  const metresTo = (foe: Piece): number => metresBetween(battle, me, foe);
  return mapped.sort((one, other) => metresTo(one) - metresTo(other) || healthOf(one) - healthOf(other));
}

/** Looking for a line this far and no farther costs little, where the search for a good place can cross the map. */
function hasLineWithin(battle: Battle, me: Piece, foe: Piece, limit: number): boolean {
  const { line } = bearingFrom(battle, me.site, foe);
  return !line?.blocked || routeTo(battle, me, foe, { within: Infinity, line: "any", limit }) !== null;
}

/** Whom it can attack with the least walking. */
function nearest(battle: Battle, me: Piece): Course | null {
  const closest = closestTo(battle, me);
  let best = closest && courseAgainst(battle, me, closest);
  if (best && !best.route) return best;
  for (const foe of candidatesOf(battle, me)) {
    if (foe === closest) continue;
    const walk: number = best ? (best.route?.metres ?? 0) : Infinity;
    if (best && (walk === 0 || metresBetween(battle, me, foe) - best.means.arms.normal >= walk)) break;
    if (best && !hasLineWithin(battle, me, foe, walk)) continue;
    const course = courseAgainst(battle, me, foe);
    if (course && (course.route?.metres ?? 0) < walk) best = course;
  }
  return best;
}

/** By the odds as they are now, with armor worn down and conditions on both. */
function harmOf({ creature }: Piece, { target, means, bearing, share }: Course): number {
  const attackers = [attackerFor(creature, means.arms, bearing)];
  const reply = bestDefence(target.creature, attackers);
  return (attackOdds({ attackers, target: target.creature, reply }).damage * share) / means.ap;
}

/** Whom it can hurt most, of those within a turn's walk beyond the nearest. */
function softest(battle: Battle, me: Piece): Course | null {
  let [best, most, weighed]: [Course | null, number, number] = [null, -1, 0];
  let horizon = Infinity;
  for (const foe of candidatesOf(battle, me)) {
    const metres = metresBetween(battle, me, foe);
    if (metres > horizon) break;
    const course = courseAgainst(battle, me, foe);
    if (!course) continue;
    if (!best) horizon = metres + me.creature.ap.max * me.creature.speed;
    const harm = harmOf(me, course);
    if (harm > most) [best, most] = [course, harm];
    if (++weighed === MOST_WEIGHED) break;
  }
  return best;
}

/** The target that it has been given, by the GM or by a party that gangs up on the quarry of its first member. */
function assigned(battle: Battle, me: Piece): Piece | null | undefined {
  if (!battle.focusFire || !isInParty(me)) return me.named;
  return candidatesOf(battle, battle.party.find(({ creature }) => !isDown(creature)) ?? me)[0];
}

/** Whom it goes for and how, by its temper. Null if it can get at nobody. */
export function chooseCourse(battle: Battle, me: Piece): Course | null {
  const given = assigned(battle, me);
  const obeying = given && isInSight(given) ? courseAgainst(battle, me, given) : null;
  return obeying ?? (me.creature.temper === "cunning" ? softest : nearest)(battle, me);
}
