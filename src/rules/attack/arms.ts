import type { Creature, Spell, Weapon } from "../creature.ts";
import { net, type Plan } from "../d20.ts";
import { formulaFor } from "../formula.ts";
import { heldWeapon, supplyToShoot } from "../gear.ts";
import { damageModifiers, touchesDamage } from "../modifier-sources.ts";
import { modify } from "../modifiers.ts";
import { SQUARE_METRES, type Text, type WeaponKind } from "../terms.ts";

export const UNARMED_ID = "unarmed";

/** What an attack is made with. A copy, so that an open attack outlives the item. */
export interface Arms {
  id: string;
  /** "" when unarmed. */
  name: Text;
  kind: WeaponKind | "spell";
  damage: string;
  bonus: number;
  advantage: number;
  /** Metres within which it has no disadvantage, and beyond which it is refused. */
  normal: number;
  long: number;
  /** The id of the supply that the shot rolls, or "". */
  supply: string;
  /** What modifiers have added to `damage`, and their advantages on it. */
  extras?: Pick<Plan, "bonuses" | "advantages"> | undefined;
}

export const damageAdvantage = ({ extras }: Arms): number => (extras ? net(extras.advantages) : 0);

/** The arms as this creature deals damage with them: with its attributes in the formula, and its modifiers. */
export function inHandsOf(creature: Creature, arms: Arms, chosen?: readonly string[]): Arms {
  const plain = creature.lasting.length === 0 && !creature.modifiers.some(touchesDamage);
  const modifiers = plain ? [] : damageModifiers(creature, arms.id, chosen);
  if (arms.extras || (modifiers.length === 0 && !arms.damage.includes("@"))) return arms;
  const extras: Plan = { bonuses: [], advantages: [], helpDice: 0 };
  modify(extras, ["damage"], modifiers);
  return { ...arms, extras, damage: formulaFor(arms.damage, creature.attributes, net(extras.bonuses)) };
}

export const UNARMED: Arms = {
  id: UNARMED_ID,
  name: "",
  kind: "melee",
  damage: "1d2",
  bonus: 0,
  advantage: 0,
  normal: SQUARE_METRES,
  long: SQUARE_METRES,
  supply: "",
};

export function weaponArms(creature: Creature, weapon: Weapon): Arms {
  const { id, name, kind, damage, bonus, advantage, reach, range } = weapon;
  const normal = kind === "melee" ? reach : range.normal;
  const long = kind === "melee" ? reach : Math.max(range.normal, range.long);
  return { id, name, kind, damage, bonus, advantage, normal, long, supply: supplyToShoot(creature, weapon)?.id ?? "" };
}

export function spellArms({ id, name, damage, range }: Spell): Arms {
  const long = Math.max(range.normal, range.long);
  return {
    id,
    name,
    kind: "spell",
    damage: damage || "0",
    bonus: 0,
    advantage: 0,
    normal: range.normal,
    long,
    supply: "",
  };
}

/** The weapon in hand, or bare hands. */
export function heldArms(creature: Creature): Arms {
  const weapon = heldWeapon(creature);
  return weapon ? weaponArms(creature, weapon) : UNARMED;
}

/** What it strikes back with. */
export function meleeArms(creature: Creature, chosen?: readonly string[]): Arms {
  const arms = heldArms(creature);
  return inHandsOf(creature, arms.kind === "melee" ? arms : UNARMED, chosen);
}

/** By a weapon's or attack spell's id, `unarmed`, or "" for what is in hand. */
export function armsById(creature: Creature, id: string): Arms | undefined {
  if (id === "") return heldArms(creature);
  if (id === UNARMED_ID) return UNARMED;
  for (const weapon of creature.weapons) if (weapon.id === id) return weaponArms(creature, weapon);
  const spell = creature.spells.find((known) => known.id === id && known.kind === "attack");
  return spell && spellArms(spell);
}
