export const ATTRIBUTES = ["str", "agi", "per", "int", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SKILL_ATTRIBUTES = {
  athletics: "str",
  intimidation: "str",
  acrobatics: "agi",
  stealth: "agi",
  trickery: "agi",
  awareness: "per",
  investigation: "int",
  medicine: "int",
  survival: "int",
  animal: "cha",
  influence: "cha",
  insight: "cha",
} as const satisfies Record<string, Attribute>;
export type Skill = keyof typeof SKILL_ATTRIBUTES;
export const SKILLS = Object.keys(SKILL_ATTRIBUTES) as Skill[];

export const LOCATIONS = ["head", "torso", "rightArm", "leftArm", "rightLeg", "leftLeg"] as const;
export type Location = (typeof LOCATIONS)[number];

export const BODY_PARTS = ["head", "torso", "arm", "leg"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export const REPLIES = ["trade", "parry", "dodge", "none"] as const;
export type Reply = (typeof REPLIES)[number];
export type Defence = Exclude<Reply, "trade">;

export const STANDING_REPLIES = ["ask", "odds", "best", "trade", "none"] as const;
export type StandingReply = (typeof STANDING_REPLIES)[number];

/** How a creature picks its target and its place when it plays itself. */
export const TEMPERS = ["bold", "cunning", "wary", "steadfast"] as const;
export type Temper = (typeof TEMPERS)[number];

export const WEAPON_KINDS = ["melee", "ranged", "thrown"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export const ARMOR_WEIGHTS = ["light", "medium", "heavy"] as const;
export type ArmorWeight = (typeof ARMOR_WEIGHTS)[number];

/** The rolls that a piece of armor's own bonus or advantage touches. */
export const ARMOR_SCOPES = ["attack", "defence", "stealth", "all"] as const;
export type ArmorScope = (typeof ARMOR_SCOPES)[number];

export const SHIELD_SIZES = ["buckler", "shield", "pavise"] as const;
export type ShieldSize = (typeof SHIELD_SIZES)[number];

export const STOWAGES = ["inventory", "backpack"] as const;
export type Stowage = (typeof STOWAGES)[number];

export const SPELL_KINDS = ["attack", "effect"] as const;
export type SpellKind = (typeof SPELL_KINDS)[number];

export const TABLES = ["critical", "fumble", "wound"] as const;
export type TableKind = (typeof TABLES)[number];

/** What ends a wound: the end of the encounter, a night's rest, or care that the GM rules on. */
export const WOUND_CURES = ["encounter", "rest", "care"] as const;
export type WoundCure = (typeof WOUND_CURES)[number];

/** Armor and ammunition dice, best first. 0 is broken or empty. */
export const LADDER = [10, 8, 6, 4, 0] as const;

export const PARTY = "party";
/** The team that attacks nobody, and that nobody attacks, unless the GM names the target. */
export const NEUTRAL = "neutral";
export const ROUND_SECONDS = 12;
export const SQUARE_METRES = 1.5;
export const DEFAULT_DC = 13;
/** Metres that 1 AP buys. */
export const DEFAULT_SPEED = 3;
export const DEFAULT_AP = 4;
export const DEFAULT_HIT_DC = 10;

/** Far above real use, and low enough that nothing typed can stall a client. */
export const LIMITS = {
  dice: 100,
  faces: 1000,
  formulaLength: 100,
  number: 9999,
  /** For what only the system counts. */
  tally: 1e9,
  modifier: 99,
  ap: 20,
  advantage: 10,
  combatants: 500,
  attackers: 20,
  teams: 20,
  name: 200,
  /** Of one power, and the timed ones on one creature. */
  effects: 12,
  lasting: 30,
  /** Rows in one offer of loot. */
  loot: 1000,
  /** Of one rest. */
  hours: 720,
  targets: 50,
  areaMetres: 60,
} as const;

/** Shipped content carries both languages, so that each client reads its own. What users type is a plain string. */
export type Text = string | { es: string; en: string };

export function isOneOf<T extends string | number>(choices: readonly T[], value: unknown): value is T {
  return (choices as readonly unknown[]).includes(value);
}
