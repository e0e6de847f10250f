import type { Standing } from "../rules/creature.ts";
import { INITIATIVE_MARGIN } from "../rules/order/build.ts";
import { acting, memberOf, type Stands } from "../rules/order/order.ts";
import { DEFAULT_DC, NEUTRAL, PARTY } from "../rules/terms.ts";
import { SYSTEM_ID } from "../system.ts";
import { hasFallen, isCreature } from "./actors.ts";
import { encounterOf, ENEMY, isEncounter, type Choice, type EncounterState } from "./encounter.ts";

export type Phase = "setup" | "called" | "fighting";

export function phaseOf(state: EncounterState): Phase {
  return state.order.round > 0 ? "fighting" : state.called ? "called" : "setup";
}

export function initiativeDcOf(state: EncounterState): number {
  return state.initiativeDc ?? state.dc + INITIATIVE_MARGIN;
}

export function idOf(document: { id: string | null }): string {
  return document.id ?? "";
}

export function teamOf(state: EncounterState, combatant: Combatant.Implementation): string {
  const id = idOf(combatant);
  const team = state.postings.find((posting) => posting.id === id)?.team;
  if (team === PARTY || (team && state.teams.some((known) => known.id === team))) return team;
  const disposition = combatant.token?.disposition ?? combatant.actor?.prototypeToken.disposition;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return PARTY;
  if (disposition !== CONST.TOKEN_DISPOSITIONS.NEUTRAL) return ENEMY;
  return combatant.actor?.type === "character" ? PARTY : NEUTRAL;
}

/** What the tokens of one actor, and the copies made of it for play without a map, have in common. */
export function kindOf({ actor, actorId }: Combatant.Implementation): string | null {
  const original = actor?.flags[SYSTEM_ID]?.copyOf;
  return typeof original === "string" ? original : actorId;
}

function isInParty(state: EncounterState, combatant: Combatant.Implementation): boolean {
  return combatant.actor?.type === "character" && teamOf(state, combatant) === PARTY;
}

/** Whether it rolls initiative: a standing character on the party's side. */
export function rollsInitiative(state: EncounterState, combatant: Combatant.Implementation | undefined): boolean {
  return combatant !== undefined && isInParty(state, combatant) && isStanding(combatant);
}

/** Core works `name` out once, so it misses a token that is renamed, disguised or created later. */
export function combatantName({ _source, token, name }: Combatant.Implementation): string {
  return [_source.name, token?.name, name].find(Boolean) ?? "";
}

/** What all the combatants of one creature share. Once an unlinked token is gone, its actor is no longer its own. */
export function creatureKey(combatant: Combatant.Implementation): string {
  const { actor, token, tokenId } = combatant;
  return !actor || (tokenId && !token && !actor.prototypeToken.actorLink) ? idOf(combatant) : actor.uuid;
}

/** One combatant for each creature. Of several, the one in the order counts, then one with a token. */
export function distinct(
  combat: Combat.Implementation,
  { order }: EncounterState = encounterOf(combat),
): Combatant.Implementation[] {
  const weigh = (combatant: Combatant.Implementation): number =>
    (memberOf(order, idOf(combatant)) ? 2 : 0) + (combatant.token ? 1 : 0);
  const found = new Map<string, Combatant.Implementation>();
  for (const combatant of combat.combatants) {
    const key = creatureKey(combatant);
    const twin = found.get(key);
    if (!twin || weigh(combatant) > weigh(twin)) found.set(key, combatant);
  }
  return [...found.values()];
}

/** By name and then id, as every client must list them alike whatever its language. */
export function listed(combat: Combat.Implementation, state?: EncounterState): Combatant.Implementation[] {
  const key = (combatant: Combatant.Implementation): string => `${combatantName(combatant)} ${idOf(combatant)}`;
  return distinct(combat, state).sort((one, other) => key(one).localeCompare(key(other), "en", { numeric: true }));
}

export interface Roster {
  /** The party's characters who stand, and those who do not. */
  characters: Combatant.Implementation[];
  fallen: Combatant.Implementation[];
  allies: Combatant.Implementation[];
  /** Every enemy team in the GM's order, empty ones too. */
  enemies: { team: string; units: Combatant.Implementation[][] }[];
}

export function rosterOf(combat: Combat.Implementation, state: EncounterState = encounterOf(combat)): Roster {
  const roster: Roster = { characters: [], fallen: [], allies: [], enemies: [] };
  const teams = new Map(state.teams.map(({ id }) => [id, new Map<string, Combatant.Implementation[]>()]));
  for (const combatant of listed(combat, state)) {
    const units = teams.get(teamOf(state, combatant));
    const unit = state.postings.find(({ id }) => id === combatant.id)?.unit || idOf(combatant);
    if (units) units.set(unit, [...(units.get(unit) ?? []), combatant]);
    else if (!isInParty(state, combatant)) roster.allies.push(combatant);
    else (isStanding(combatant) ? roster.characters : roster.fallen).push(combatant);
  }
  roster.enemies = [...teams].map(([team, units]) => ({ team, units: [...units.values()] }));
  return roster;
}

export function choiceOf(state: EncounterState, id: string): Choice {
  return (
    state.choices.find((choice) => choice.id === id) ?? {
      id,
      check: "prime",
      helps: "",
      ready: false,
      total: null,
      throws: [],
    }
  );
}

export function isFallen({ actor }: Combatant.Implementation): boolean {
  return isCreature(actor) && hasFallen(actor);
}

/** The combatants whose `defeated` mark this client has seen while they were down. It ends when they get up. */
export const defeatedWhileDown = new WeakSet<Combatant.Implementation>();

/** Marked `defeated` for some other reason than being down, so that no healing brings it back. */
export function isRetired(combatant: Combatant.Implementation): boolean {
  return combatant.defeated && !isFallen(combatant) && !defeatedWhileDown.has(combatant);
}

export function isStanding(combatant: Combatant.Implementation | undefined): boolean {
  return combatant !== undefined && !isRetired(combatant) && !isFallen(combatant);
}

export function standsIn(combat: Combat.Implementation): Stands {
  return (id) => isStanding(combat.combatants.get(id));
}

/** The ids of the combatants who are acting. */
export function actingIn(combat: Combat.Implementation): string[] {
  return acting(encounterOf(combat).order, standsIn(combat));
}

export function isHidden(combatant: Combatant.Implementation): boolean {
  return combatant.hidden || (combatant.token?.hidden ?? false);
}

/** Whether this user's screen may show the combatant at all. */
export function isShown(combatant: Combatant.Implementation, user: User.Implementation = game.user): boolean {
  return !isHidden(combatant) || user.isGM || (combatant.actor?.testUserPermission(user, "OWNER") ?? false);
}

export function encounters(): Combat.Implementation[] {
  return game.combats.filter(isEncounter);
}

/** From the call for initiative on. */
export function isRunning(combat: Combat.Implementation): boolean {
  return isEncounter(combat) && phaseOf(encounterOf(combat)) !== "setup";
}

/** The places that these creatures have in running encounters other than `combat`. */
export function placesElsewhere(
  combat: Combat.Implementation,
  combatants: readonly Combatant.Implementation[],
): Combatant.Implementation[] {
  const keys = new Set(combatants.map(creatureKey));
  const others = game.combats.filter((other) => other.id !== combat.id && isRunning(other));
  return others.flatMap((other) => other.combatants.filter((combatant) => keys.has(creatureKey(combatant))));
}

/** The actor's place in an encounter. Of several, the furthest along counts, then the active one. */
export function combatantOf(actor: Actor.Implementation): Combatant.Implementation | undefined {
  const { uuid, token } = actor;
  const weigh = (combatant: Combatant.Implementation, combat: Combat.Implementation): number => {
    const state = encounterOf(combat);
    const progress = ["setup", "called", "fighting"].indexOf(phaseOf(state)) * 2 || (state.opening ? 1 : 0);
    return progress * 4 + (combat.active ? 2 : 0) + (distinct(combat).includes(combatant) ? 1 : 0);
  };
  const places = encounters().flatMap((combat) =>
    combat.combatants
      .filter((combatant) => (!token || combatant.tokenId === token.id) && creatureKey(combatant) === uuid)
      .map((combatant) => ({ combatant, combat })),
  );
  if (places.length > 1)
    places.sort((one, other) => weigh(other.combatant, other.combat) - weigh(one.combatant, one.combat));
  return places[0]?.combatant;
}

export function combatOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  return combatantOf(actor)?.parent ?? undefined;
}

export function encounterDcOf(actor: Actor.Implementation): number {
  const combat = combatOf(actor);
  return combat ? encounterOf(combat).dc : DEFAULT_DC;
}

export function turnKey(combat: Combat.Implementation, began: number): string {
  return `${idOf(combat)}:${began}`;
}

/** Changes each time the creature ends a turn. "" outside a fight. */
export function refillOf(
  actor: Actor.Implementation,
  stateOf: (combat: Combat.Implementation) => EncounterState = encounterOf,
): string {
  const combatant = combatantOf(actor);
  const combat = combatant?.parent;
  if (!combat || phaseOf(encounterOf(combat)) === "setup") return "";
  return turnKey(combat, memberOf(stateOf(combat).order, idOf(combatant))?.ended ?? 0);
}

export function standingOf(actor: Actor.Implementation): Standing {
  const combatant = combatantOf(actor);
  const combat = combatant?.parent;
  if (!combatant || !combat) return { key: "", counted: false, acting: false, team: "" };
  const state = encounterOf(combat);
  const id = idOf(combatant);
  const counted = phaseOf(state) !== "setup";
  const key = counted ? turnKey(combat, memberOf(state.order, id)?.began ?? 0) : "";
  return { key, counted, acting: actingIn(combat).includes(id), team: teamOf(state, combatant) };
}

/** Names the turn under way, which everyone in the active slot shares. */
export function turnTag(combat: Combat.Implementation, state: EncounterState = encounterOf(combat)): string {
  const { round, active } = state.order;
  return `${round}:${active ?? ""}`;
}

export const roundOfTag = (tag: string): number => Number.parseInt(tag);

/** Whether a player who owns it is at the table. */
export function hasPlayerPresent(actor: Actor.Implementation): boolean {
  return game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
}
