import type { Plan } from "./d20.ts";
import { LIMITS, type Attribute, type Skill, type Text } from "./terms.ts";

/**
 * What a roll is. Every roll but a bare d20 is a `check`, and names its attribute. An `attack` roll is also a `strike`
 * when it is made against someone, and not for initiative. A craft is `trade:` and its name, without case or accents.
 */
type RollKind =
  | "check"
  | "attack"
  | "strike"
  | "melee"
  | "ranged"
  | "thrown"
  | "spell"
  | "defence"
  | "parry"
  | "dodge"
  | "initiative";
export type RollTag = RollKind | Attribute | Skill | `trade:${string}`;

/** The numbers of a creature that a modifier's bonus can change, each with the least and the most that it can come to. */
const STAT_RANGES = {
  hp: [1, LIMITS.number],
  ap: [1, LIMITS.ap],
  speed: [0, LIMITS.number],
  hitDc: [0, LIMITS.modifier],
} as const;
export type Stat = keyof typeof STAT_RANGES;
export const STATS = Object.keys(STAT_RANGES) as Stat[];

export function raise(stat: Stat, value: number, bonus: number): number {
  const [least, most] = STAT_RANGES[stat];
  return bonus === 0 ? value : Math.max(least, Math.min(most, value + bonus));
}

export type ModifierTag = RollTag | "damage" | Stat;

export interface Modifier {
  /** Names a text under `TYD.source`, or a condition. */
  readonly source: string;
  /** The item, wound or craft that a card names in its place. */
  readonly name?: Text | undefined;
  /** It applies to a roll that has any of these. */
  readonly tags: readonly ModifierTag[];
  readonly bonus?: number;
  /** Negative for disadvantage. */
  readonly advantage?: number;
  /** Of the modifiers of one group, only the first counts. */
  readonly group?: string;
}

/** A modifier as an item stores it. With `when`, such as "to follow a trail", it counts only if the roller chooses it. */
export type StoredModifier = Required<Pick<Modifier, "tags" | "bonus" | "advantage">> & { when?: Text };

/** Adds to a plan those of the modifiers that apply to a roll with these tags. */
export function modify(plan: Plan, tags: readonly ModifierTag[], modifiers: readonly Modifier[]): void {
  let groups: string[] | undefined;
  for (const { source, name, tags: wanted, bonus, advantage, group } of modifiers) {
    if (!(bonus || advantage) || !wanted.some((tag) => tag === "check" || tags.includes(tag))) continue;
    if (group && groups?.includes(group)) continue;
    if (group) (groups ??= []).push(group);
    if (bonus) plan.bonuses.push({ source, value: bonus, name });
    if (advantage) plan.advantages.push({ source, value: advantage, name });
  }
}
