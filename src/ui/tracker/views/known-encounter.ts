import { encounterOf, ENEMY, numbered, type EncounterState } from "../../../data/encounter.ts";
import { actingIn, combatantName, distinct, idOf, isShown, phaseOf, teamOf, type Phase } from "../../../data/roster.ts";
import { list, t } from "../../../i18n.ts";
import { NEUTRAL, PARTY } from "../../../rules/terms.ts";
import { teamLabel } from "../../labels.ts";
import type { WindowState } from "../window-state.ts";

export interface TeamView {
  id: string;
  name: string;
  icon: string;
  tone: string;
}

export interface Seen {
  id: string;
  name: string;
  combatant: Combatant.Implementation;
  team: TeamView;
}

/** The encounter as this user may know it. Views name combatants only through `seen`, so none can leak a hidden one. */
export interface KnownEncounter {
  combat: Combat.Implementation;
  state: EncounterState;
  phase: Phase;
  windowState: WindowState;
  gm: boolean;
  seen: Map<string, Seen>;
  acting: Seen[];
  /** Those acting whose turn this user may end. */
  mine: Seen[];
}

/** Stands for the team of a token whose disposition is secret to this user. */
export const SECRET = "secret";

const MARKS: Record<string, string> = {
  [SECRET]: "question",
  [PARTY]: "shield-halved",
  [ENEMY]: "fire",
  [NEUTRAL]: "scale-balanced",
};
const SPARE_MARKS = ["paw", "crown", "moon", "leaf", "anchor", "gem"];

/** A team's mark comes from its id and from the teams in view, so that no gap in a series gives a hidden team away. */
function teamViews(state: EncounterState, ids: Iterable<string>): Map<string, TeamView> {
  const free = [...SPARE_MARKS];
  const inView = [...new Set(ids)].sort();
  const teams = numbered(game.user.isGM ? state.teams : state.teams.filter(({ id }) => inView.includes(id)));
  const alone = !game.user.isGM && teams.filter(({ name, number }) => number && !name).length < 2;
  const views = inView.map((id): [string, TeamView] => {
    const spare = MARKS[id] ? undefined : free.splice(id.charCodeAt(id.length - 1) % free.length, 1)[0];
    const team = teams.find((known) => known.id === id) ?? { id, name: "" };
    const name = id === SECRET ? t("TYD.tracker.secretTeam") : teamLabel(alone ? { ...team, number: 1 } : team);
    const tone = id === SECRET ? NEUTRAL : MARKS[id] ? id : `other-${SPARE_MARKS.indexOf(spare ?? "") % 3}`;
    return [id, { id, name, icon: `fa-solid fa-${MARKS[id] ?? spare ?? "flag"}`, tone }];
  });
  return new Map(views);
}

export function isMine(combatant: Combatant.Implementation): boolean {
  return game.user.isGM || (combatant.actor?.isOwner ?? false);
}

export function among({ seen }: Pick<KnownEncounter, "seen">, ids: readonly string[]): Seen[] {
  return ids.flatMap((id) => seen.get(id) ?? []);
}

export function knownEncounter(combat: Combat.Implementation, windowState: WindowState): KnownEncounter {
  const state = encounterOf(combat);
  const members = new Map(state.order.members.map(({ id, team }) => [id, team]));
  const sideOf = (combatant: Combatant.Implementation): string =>
    combatant.token?.isSecret ? SECRET : (members.get(idOf(combatant)) ?? teamOf(state, combatant));
  const shown = distinct(combat)
    .filter((combatant) => isShown(combatant))
    .map((combatant) => [combatant, sideOf(combatant)] as const);
  const teams = teamViews(
    state,
    shown.map(([, team]) => team),
  );
  const seen = new Map<string, Seen>();
  for (const [combatant, teamId] of shown) {
    const [id, team] = [idOf(combatant), teams.get(teamId)];
    if (team) seen.set(id, { id, name: combatantName(combatant), combatant, team });
  }
  const acting = among({ seen }, actingIn(combat));
  const mine = acting.filter(({ combatant }) => isMine(combatant));
  return { combat, state, phase: phaseOf(state), windowState, gm: game.user.isGM, seen, acting, mine };
}

const NAMES_SAID = 3;

export function namesOf(some: readonly { name: string }[]): string {
  const names = some.map(({ name }) => name);
  if (names.length <= NAMES_SAID) return list(names);
  return t("TYD.tracker.andMore", { name: names[0] ?? "", count: names.length - 1 });
}

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

export function options(entries: readonly { id: string; name: string }[], chosen: string): Option[] {
  return entries.map(({ id, name }) => ({ value: id, label: name, selected: id === chosen }));
}
