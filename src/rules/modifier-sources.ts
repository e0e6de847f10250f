import { CONDITION } from "./conditions.ts";
import type { Creature, ItemModifier } from "./creature.ts";
import { heldShield, heldWeapon, SHIELDS } from "./gear.ts";
import type { Modifier } from "./modifiers.ts";

/** Where a creature's modifiers come from. Each source adds its own to the list, in the order that a card shows. */
type Source = (creature: Creature, list: Modifier[], chosen?: readonly string[]) => void;

const UNTRAINED_ARMOR: Modifier = { source: "untrainedArmor", tags: ["check"], advantage: -1 };
const UNTRAINED_SHIELD: Modifier = { source: "untrainedShield", tags: ["attack", "defence"], advantage: -1 };

const isChosen = ({ offer }: ItemModifier, chosen?: readonly string[]): boolean =>
  !offer || (chosen?.includes(offer.key) ?? false);

const fromWounds: Source = ({ wounds }, list) => {
  for (const { name, attribute, penalty } of wounds)
    if (attribute) list.push({ source: "wound", name, tags: [attribute], bonus: -penalty });
};

const fromArmor: Source = ({ armor }, list) => {
  let untrained = false;
  for (const { worn, trained, name, scope, bonus, advantage } of armor) {
    untrained ||= worn && !trained;
    if (worn && (bonus || advantage))
      list.push({ source: "armor", name, tags: [scope === "all" ? "check" : scope], bonus, advantage });
  }
  if (untrained) list.push(UNTRAINED_ARMOR);
};

const fromShield: Source = (creature, list) => {
  const shield = heldShield(creature);
  if (!shield) return;
  if (!shield.trained) list.push(UNTRAINED_SHIELD);
  list.push({ source: "shield", name: shield.name, tags: ["melee"], bonus: SHIELDS[shield.size].bonus });
};

const fromItems: Source = (creature, list, chosen) => {
  for (const modifier of creature.modifiers) {
    const { inHand } = modifier;
    if (!isChosen(modifier, chosen)) continue;
    if (!inHand || inHand === heldWeapon(creature)?.id || inHand === heldShield(creature)?.id) list.push(modifier);
  }
};

const fromLasting: Source = ({ lasting }, list) => {
  for (const { kind, name, tag, bonus, advantage } of lasting)
    if (kind === "modifier") list.push({ source: "lasting", name, tags: [tag], bonus, advantage });
};

const fromConditions: Source = ({ conditions }, list) => {
  for (const condition of conditions) list.push(...(CONDITION[condition].modifiers ?? []));
};

/** All that modifies a creature's rolls now. `chosen` holds the keys of the offers that were taken. */
export function modifiersOf(creature: Creature, chosen?: readonly string[]): Modifier[] {
  const list: Modifier[] = [];
  fromWounds(creature, list);
  fromArmor(creature, list);
  fromShield(creature, list);
  fromItems(creature, list, chosen);
  fromLasting(creature, list);
  fromConditions(creature, list);
  return list;
}

export const touchesDamage = ({ tags }: Modifier): boolean => tags.includes("damage");

/** Those that may touch the damage of these arms. A weapon's own go with that weapon alone. */
export function damageModifiers(creature: Creature, arms: string, chosen?: readonly string[]): Modifier[] {
  const list: Modifier[] = creature.modifiers.filter(
    (modifier) =>
      isChosen(modifier, chosen) &&
      (!modifier.inHand || modifier.inHand === arms || modifier.inHand === heldShield(creature)?.id),
  );
  fromLasting(creature, list);
  return list.filter(touchesDamage);
}
