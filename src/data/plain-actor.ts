import type { Condition } from "../rules/conditions.ts";
import { withId, type Creature, type ItemModifier, type Named } from "../rules/creature.ts";
import { coversOf } from "../rules/gear.ts";
import type { CharacterData } from "./actors.ts";
import { isPlainSpell, plainTag, powerOf, type PlainItem } from "./item-powers.ts";
import type { ItemModels } from "./items.ts";

/** An actor as plain values, from a live document or from pack data. */
export interface PlainActor {
  id: string;
  name: string;
  character: boolean;
  system: CharacterData;
  conditions: readonly Condition[];
  /** In listed order. */
  items: PlainItem[];
}

/** Prose, and what is read apart. Only an NPC has a threat, and the rules run faster on creatures of one shape. */
const LEFT_OUT = ["notes", "description", "power", "threat"];

/** A copy of every other field, so that a field reaches the rules just by being in the schema. */
function valuesOf<Model extends object>(system: Model): Model {
  const keys = Object.keys("_source" in system ? (system._source as object) : system);
  const values = keys.filter((key) => !LEFT_OUT.includes(key)).map((key) => [key, Reflect.get(system, key)] as const);
  return JSON.parse(JSON.stringify(Object.fromEntries(values))) as Model;
}

function ofType<Type extends keyof ItemModels>(items: readonly PlainItem[], type: Type): (ItemModels[Type] & Named)[] {
  return items
    .filter((item) => item.type === type)
    .map(({ id, name, system }) => Object.assign(valuesOf(system as ItemModels[Type]), { id, name }));
}

/** An actor that was created whole may hold several of a kind, of which the first counts. */
function oneInHand<Thing extends { held: boolean; quantity?: number }>(things: Thing[]): Thing[] {
  const first = things.find(({ held, quantity }) => held && quantity !== 0);
  if (first) for (const thing of things) thing.held = thing === first;
  return things;
}

/** They count while their item is worn, in hand, known or in the inventory. */
function modifiersFrom({ id, name, system }: PlainItem): ItemModifier[] {
  // An item of a type that a module adds has none.
  if (!("modifiers" in system)) return [];
  if (("stowage" in system && system.stowage === "backpack") || ("worn" in system && !system.worn)) return [];
  const inHand = "held" in system ? id : undefined;
  return system.modifiers.map(({ tags, bonus, advantage, when }, index) => ({
    source: "item",
    name,
    tags: tags.map(plainTag),
    bonus,
    advantage,
    inHand,
    offer: when ? { key: `${id}.${index}`, when } : undefined,
  }));
}

/** A working copy that shares nothing with the actor. It touches no Foundry global, so tools can use it too. */
export function creatureFrom({ system, items, ...identity }: PlainActor): Creature {
  const values = valuesOf(system);
  const training = [...ofType(items, "class"), ...ofType(items, "talent")];
  const npc = !identity.character;
  const powers = items.flatMap((item) => (isPlainSpell(item) ? [] : (powerOf(item) ?? [])));
  const powered = items.filter(({ id }) => withId(powers, id));
  return Object.assign(values, {
    ...identity,
    crafts: values.trades,
    turn: { key: "", counted: false, acting: false, team: "" },
    weapons: oneInHand(ofType(items, "weapon")),
    armor: ofType(items, "armor").map((piece) =>
      Object.assign(piece, { trained: npc || training.some(({ armor }) => armor.includes(piece.weight)) }),
    ),
    shields: oneInHand(ofType(items, "shield")).map((shield) =>
      Object.assign(shield, {
        covers: coversOf(shield),
        trained: npc || training.some(({ shields }) => shields.includes(shield.size)),
      }),
    ),
    supplies: ofType(items, "ammunition"),
    spells: ofType(items, "spell"),
    powers,
    charges: powered.flatMap(({ type, id, name, system }) =>
      type === "spell" ? [] : { id, name, uses: { ...system.uses } },
    ),
    goods: ofType(powered, "gear").map(({ id, name, quantity }) => ({ id, name, quantity })),
    modifiers: items.flatMap(modifiersFrom),
  });
}
