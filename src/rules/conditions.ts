import type { Modifier } from "./modifiers.ts";
import { refuse, type Refusal, type RefusalCode } from "./refusal.ts";

/** What a condition can keep a creature from. */
export type Activity = "spending" | "moving" | "replying";

/** What can end a condition. */
export type Moment =
  /** It makes an attack roll. */
  | "strikes"
  /** An enemy aims an attack or a spell at it. */
  | "targeted"
  | "hurt"
  | "healed"
  | "turnEnd"
  | "roundEnd"
  /** Initiative is called. */
  | "call"
  /** The GM takes the encounter's opening back. */
  | "openingCleared"
  | "fightEnd"
  | "rest";

export interface ConditionDefinition {
  /** Font Awesome's name for it, and that of game-icons.net for its token. */
  icon: string;
  art: string;
  /** On its own rolls. */
  modifiers?: readonly Modifier[];
  /** On attack rolls against it. */
  against?: readonly Modifier[];
  /** Each with the refusal that says so. */
  forbids?: Partial<Record<Activity, RefusalCode>>;
  /** Hit points lost at the end of each of its turns. */
  drain?: number;
  endsOn: readonly Moment[];
  /** It outlasts the call for initiative if this was the creature's prior action. */
  keptByPrior?: string;
  /** Nobody dodges a spell that gives it. */
  boon?: boolean;
}

/** However many causes leave a target open, an ambush included, they give one advantage. */
export const OPENNESS = "open";
const OPEN: Modifier = { source: "targetExposed", tags: ["strike"], advantage: 1, group: OPENNESS };

const DEFINITIONS = {
  surprised: {
    icon: "fa-bolt",
    art: "surprised",
    against: [OPEN],
    forbids: { spending: "surprised" },
    endsOn: ["roundEnd", "openingCleared", "fightEnd"],
  },
  exposed: { icon: "fa-bullseye", art: "broken-shield", against: [OPEN], endsOn: ["targeted", "fightEnd"] },
  prone: {
    icon: "fa-person-falling",
    art: "falling",
    modifiers: [{ source: "prone", tags: ["strike"], advantage: -1 }],
    against: [
      { source: "targetProne", tags: ["melee"], advantage: 1 },
      { source: "targetProne", tags: ["ranged", "thrown", "spell"], advantage: -1 },
    ],
    endsOn: [],
  },
  grappled: { icon: "fa-link", art: "grab", forbids: { moving: "grappled" }, endsOn: [] },
  hidden: {
    icon: "fa-eye-slash",
    art: "sight-disabled",
    modifiers: [{ source: "hidden", tags: ["strike"], advantage: 1 }],
    endsOn: ["strikes"],
    boon: true,
  },
  aiming: {
    icon: "fa-crosshairs",
    art: "crosshair",
    modifiers: [{ source: "aiming", tags: ["strike"], bonus: 2 }],
    endsOn: ["strikes", "hurt", "call", "fightEnd"],
    keptByPrior: "aim",
    boon: true,
  },
  bleeding: { icon: "fa-droplet", art: "drop", drain: 1, endsOn: ["healed", "fightEnd"] },
  stunned: {
    icon: "fa-face-dizzy",
    art: "knocked-out-stars",
    modifiers: [{ source: "stunned", tags: ["check"], advantage: -1 }],
    endsOn: ["turnEnd", "fightEnd", "rest"],
  },
  down: {
    icon: "fa-skull",
    art: "death-skull",
    forbids: { spending: "down", moving: "down", replying: "down" },
    endsOn: ["healed"],
  },
} as const satisfies Record<string, ConditionDefinition>;

export type Condition = keyof typeof DEFINITIONS;
/** The conditions that have a `drain`, each of which needs a notice. */
export type Draining = {
  [Id in Condition]: (typeof DEFINITIONS)[Id] extends { drain: number } ? Id : never;
}[Condition];

export const CONDITION: Record<Condition, ConditionDefinition> = DEFINITIONS;
export const CONDITIONS = Object.keys(DEFINITIONS) as Condition[];

/** All that conditions ask of a creature. */
export interface Bearer {
  readonly name: string;
  readonly hp: { readonly value: number };
  conditions: readonly Condition[];
  asked?: { conditions: Condition[] } | undefined;
}

export function has({ conditions }: Pick<Bearer, "conditions">, condition: Condition): boolean {
  return conditions.length > 0 && conditions.includes(condition);
}

export function gain(creature: Bearer, condition: Condition): void {
  creature.asked?.conditions.push(condition);
  if (!has(creature, condition)) creature.conditions = [...creature.conditions, condition];
}

export function lose(creature: Bearer, condition: Condition): void {
  if (has(creature, condition)) creature.conditions = creature.conditions.filter((held) => held !== condition);
}

export function isDown(creature: Pick<Bearer, "hp" | "conditions">): boolean {
  return creature.hp.value <= 0 || has(creature, "down");
}

export function endingOn({ conditions }: Pick<Bearer, "conditions">, moment: Moment): Condition[] {
  return conditions.filter((condition) => CONDITION[condition].endsOn.includes(moment));
}

/** Ends the conditions that this moment ends, and returns them. */
export function expire(creature: Bearer, moment: Moment): Condition[] {
  if (creature.conditions.length === 0) return [];
  const ended = endingOn(creature, moment);
  for (const condition of ended) lose(creature, condition);
  return ended;
}

/** Being down forbids everything, and comes before any other reason. */
export function whyForbidden(creature: Bearer, activity: Activity): Refusal | null {
  if (isDown(creature)) return refuse(DEFINITIONS.down.forbids[activity], { name: creature.name });
  for (const condition of creature.conditions) {
    const code = CONDITION[condition].forbids?.[activity];
    if (code) return refuse(code, { name: creature.name });
  }
  return null;
}
