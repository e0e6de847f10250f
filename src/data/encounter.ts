import { SPACINGS } from "../rules/order/build.ts";
import { emptyOrder, type Order } from "../rules/order/order.ts";
import type { Step } from "../rules/order/steps.ts";
import { DEFAULT_DC, LIMITS, NEUTRAL } from "../rules/terms.ts";
import { choice, flag, listOf, optionalWhole, plain, plainList, text, version, whole } from "./fields.ts";
import type { ChangeRecord, Part, RolledDice } from "./record.ts";

/** Hostile tokens start on `ENEMY`, neutral NPCs on `NEUTRAL`. Both teams always exist. */
export const ENEMY = "enemy";

export const OPENINGS = ["", "prior", "meeting", "ambush"] as const;

/** How many turn changes can be stepped back. */
export const HISTORY_LENGTH = 200;

export interface Team {
  id: string;
  /** "" shows a default name. */
  name: string;
  /** Tells apart the default names of the teams that the GM adds. */
  number?: number;
}

/** Gives each added team that lacks one the lowest number that is free. */
export function numbered(teams: readonly Team[]): Team[] {
  const taken = new Set(teams.map(({ number }) => number));
  let number = 0;
  return teams.map((team) => {
    if (team.number || team.id === ENEMY || team.id === NEUTRAL) return team;
    do number += 1;
    while (taken.has(number));
    return { ...team, number };
  });
}

/** What the GM changed about a combatant. With "", the team follows the token's disposition and the unit is itself. */
export interface Assignment {
  id: string;
  team: string;
  unit: string;
}

/** A character's answer to the call for initiative. */
export interface Choice {
  id: string;
  check: string;
  /** The combatant it helps instead, or "". */
  helps: string;
  ready: boolean;
  /** Set once it has rolled. */
  total: number | null;
  /** Every die that it has rolled, used or not, so that no change of mind rolls one again. */
  throws: RolledDice[];
  /** Whether the roll that began the fight left it Exposed. */
  fumbled?: boolean;
}

export interface TurnChange extends Step {
  parts: Part[];
  /** That of the last record before it. Older steps have none. */
  serial?: number;
}

function schema() {
  return {
    version: version(),
    stamp: text(),
    dc: whole(DEFAULT_DC, 0, LIMITS.modifier),
    initiativeDc: optionalWhole(),
    showDcs: flag(),
    spacing: choice(SPACINGS, "alternate"),
    /** The enemy teams, in the order in which they act. */
    teams: plainList<Team>([
      { id: ENEMY, name: "" },
      { id: NEUTRAL, name: "" },
    ]),
    postings: plainList<Assignment>(),
    opening: choice(OPENINGS, ""),
    called: flag(),
    choices: plainList<Choice>(),
    /** The teams that play themselves, each with the round in which it was told to. */
    selfPlaying: plainList<{ team: string; since: number }>(),
    order: plain<Order>(emptyOrder),
    /** A ring of turn changes as JSON, so that a turn writes one entry however long the fight has been. */
    history: plain<Record<string, string>>(() => ({})),
    steps: plain(() => ({ next: 0, kept: 0 })),
    /** The latest record whose command had no card, and the ids of those before it. */
    records: plainList<ChangeRecord>(),
    seen: listOf<string>(text()),
  };
}

export class EncounterData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  foundry.abstract.Document.Any
> {
  static override defineSchema = schema;
}

export const ENCOUNTER_FIELDS = [
  "dc",
  "initiativeDc",
  "showDcs",
  "spacing",
  "teams",
  "postings",
  "opening",
  "called",
  "choices",
  "selfPlaying",
  "order",
  "history",
  "steps",
] as const;

/** The part of an encounter that commands change. */
export type EncounterState = Pick<EncounterData, (typeof ENCOUNTER_FIELDS)[number]>;

/** Check `isEncounter` first if the combat may be of a module's type. */
export function encounterOf(combat: Combat.Implementation): EncounterData {
  return combat.system;
}

export function isCombat(document: unknown): document is Combat.Implementation {
  return document instanceof Combat;
}

/** False for combat types that modules add. */
export function isEncounter(combat: Combat.Implementation): boolean {
  return combat.system instanceof EncounterData;
}
