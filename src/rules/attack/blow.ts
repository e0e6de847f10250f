import type { Creature } from "../creature.ts";
import { rollDie, type Dice } from "../dice.ts";
import { rollFormula, type FormulaRoll } from "../formula.ts";
import { armorAt, locationOf, rollWear, shieldCover, type Wear } from "../gear.ts";
import { loseHitPoints, type Hurt } from "../hit-points.ts";
import type { Line } from "../map/line-of-attack.ts";
import type { Location, Text } from "../terms.ts";
import { damageAdvantage, type Arms } from "./arms.ts";

export const LOCATION_DIE = 10;

export type Cover = "obstacle" | "shield";

/** Damage meeting a body. */
export interface Harm extends Hurt {
  armor: Wear | null;
  /** After armor, before the floor of 0 hit points. */
  dealt: number;
}

export interface Blow {
  striker: string;
  victim: string;
  weapon: Text;
  locationRoll: number;
  location: Location;
  /** A covered blow has no `damage` and no `harm`. */
  cover: Cover | null;
  damage: FormulaRoll | null;
  harm: Harm | null;
  extras?: Arms["extras"];
}

/** What the walls on a line cover, added to the victim's own obstacles or to those `given` in their place. */
export function obstaclesOn(
  line: Line | undefined,
  victim: Creature,
  given?: readonly Location[] | null,
): readonly Location[] {
  const byHand = given ?? victim.cover;
  return line && !line.blocked && line.covers.length > 0 ? [...byHand, ...line.covers] : byHand;
}

/** `obstacles` stands in for the victim's own obstacle cover, for one attack. */
export function coverAt(
  victim: Creature,
  location: Location,
  arms: Arms,
  obstacles?: readonly Location[] | null,
): Cover | null {
  if ((obstacles ?? victim.cover).includes(location)) return "obstacle";
  const missile = arms.kind === "ranged" || arms.kind === "thrown";
  return missile && shieldCover(victim).includes(location) ? "shield" : null;
}

export const half = (damage: number): number => Math.floor(damage / 2);

export function afterArmor(damage: number, absorbed: number): number {
  return Math.max(0, damage - absorbed);
}

/** With no location, the damage goes past armor. */
export function inflict(victim: Creature, damage: number, location: Location | null, dice: Dice): Harm {
  const piece = location ? armorAt(victim, location) : undefined;
  const armor = piece ? rollWear(piece, dice, "armor", victim.id) : null;
  const dealt = afterArmor(damage, armor?.result ?? 0);
  const { hpBefore, hpAfter, felled, ended } = loseHitPoints(victim, dealt);
  return { armor, dealt, hpBefore, hpAfter, felled, ended };
}

export function strike(
  striker: Creature,
  arms: Arms,
  victim: Creature,
  dice: Dice,
  obstacles?: readonly Location[] | null,
): Blow {
  const locationRoll = rollDie(dice, "location", striker.id, LOCATION_DIE);
  const location = locationOf(locationRoll);
  const cover = coverAt(victim, location, arms, obstacles);
  const damage = cover ? null : rollFormula(arms.damage, dice, "damage", striker.id, damageAdvantage(arms));
  const harm = damage && inflict(victim, damage.total, location, dice);
  const { name: weapon, extras } = arms;
  return { striker: striker.id, victim: victim.id, weapon, locationRoll, location, cover, damage, harm, extras };
}
