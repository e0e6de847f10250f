import { accountOf } from "../../data/cards.ts";
import { ENEMY, numbered, type Assignment, type EncounterState } from "../../data/encounter.ts";
import { idOf, isHidden, kindOf, listed, rosterOf, teamOf } from "../../data/roster.ts";
import { rollDie } from "../../rules/dice.ts";
import { refuse } from "../../rules/refusal.ts";
import { NEUTRAL, PARTY } from "../../rules/terms.ts";
import { actionCard } from "../card-basics.ts";
import { combatantById, combatById, fail, type Context } from "../context.ts";
import type { Checked } from "../intents.ts";
import type { RecordHome } from "../record-home.ts";
import { changeTurn } from "../turn-change.ts";

/** The encounter, as long as its order has not been built. */
export function unbegun(id: string, { draft }: Context): { combat: Combat.Implementation; state: EncounterState } {
  const combat = combatById(id);
  const state = draft.encounter(combat);
  return state.order.round > 0 ? fail(refuse("begun")) : { combat, state };
}

export function configure(intent: Checked<"configure">, { draft }: Context): RecordHome {
  const combat = combatById(intent.combat);
  const state = draft.encounter(combat);
  state.dc = intent.dc ?? state.dc;
  state.spacing = intent.spacing ?? state.spacing;
  state.showDcs = intent.showDcs ?? state.showDcs;
  if (intent.initiativeDc !== undefined) state.initiativeDc = intent.initiativeDc;
  return { combat };
}

export function setTeams(intent: Checked<"setTeams">, { draft }: Context): RecordHome {
  const combat = combatById(intent.combat);
  const state = draft.encounter(combat);
  const ids = intent.teams.map(({ id }) => id).filter(Boolean);
  if (new Set(ids).size < ids.length || ids.some((id) => !state.teams.some((team) => team.id === id)))
    fail(refuse("noTeam"));
  const lasting = state.teams.filter(({ id }) => (id === ENEMY || id === NEUTRAL) && !ids.includes(id));
  const known = new Map(numbered(state.teams).map((team) => [team.id, team]));
  const named = intent.teams.map(({ id, name }) => ({
    id: foundry.utils.randomID(),
    ...known.get(id),
    name: name.trim(),
  }));
  state.teams = numbered([...named, ...lasting]);
  changeTurn(draft, combat);
  return { combat };
}

/** Ties keep the order that the teams had. If a team is hidden, only the GM sees the card. */
export function rollLuck(intent: Checked<"rollLuck">, context: Context): RecordHome {
  const { combat, state } = unbegun(intent.combat, context);
  const { enemies } = rosterOf(combat, state);
  const teams = numbered(state.teams);
  const rolled = teams
    .map((team) => ({ ...team, members: enemies.find((side) => side.team === team.id)?.units.flat() ?? [] }))
    .filter(({ members }) => members.length > 0)
    .map(({ members, ...team }) => ({
      ...team,
      hidden: members.every(isHidden),
      roll: rollDie(context.dice, "luck", team.id, 20),
    }))
    .sort((one, other) => other.roll - one.roll);
  if (rolled.length === 0) fail(refuse("noCombatants"));
  const idle = teams.filter((team) => !rolled.some(({ id }) => id === team.id));
  state.teams = [...rolled.flatMap(({ id }) => teams.filter((team) => team.id === id)), ...idle];
  const mode = rolled.some(({ hidden }) => hidden) ? "gm" : context.mode;
  return actionCard({ ...context, mode }, [], [accountOf("luck", { teams: rolled })], combat);
}

function post(state: EncounterState, id: string, change: Partial<Assignment>): void {
  const old = state.postings.find((posting) => posting.id === id) ?? { id, team: "", unit: "" };
  state.postings = [...state.postings.filter((posting) => posting !== old), { ...old, ...change }];
}

export function assign(intent: Checked<"assign">, { draft }: Context): RecordHome {
  const combat = combatById(intent.combat);
  const state = draft.encounter(combat);
  const { team } = intent;
  if (team !== PARTY && !state.teams.some(({ id }) => id === team)) fail(refuse("noTeam"));
  for (const id of intent.combatants) post(state, idOf(combatantById(combat, id)), { team });
  changeTurn(draft, combat);
  return { combat };
}

export function group(intent: Checked<"group">, context: Context): RecordHome {
  const { combat, state } = unbegun(intent.combat, context);
  const enemies = listed(combat).filter((combatant) => teamOf(state, combatant) !== PARTY);
  const named = intent.combatants.length > 0 ? intent.combatants.map((id) => combatantById(combat, id)) : enemies;
  const teams = new Set(named.map((combatant) => teamOf(state, combatant)));
  if (intent.how === "together" && (teams.size > 1 || teams.has(PARTY))) fail(refuse("groupAcross"));
  const likenessOf = (combatant: Combatant.Implementation): string =>
    `${teamOf(state, combatant)} ${kindOf(combatant) ?? combatant.name}`;
  const kinds = new Set(named.map(likenessOf));
  const fresh = foundry.utils.randomID();
  for (const combatant of intent.how === "alike" ? enemies.filter((enemy) => kinds.has(likenessOf(enemy))) : named) {
    post(state, idOf(combatant), { unit: { together: fresh, alike: likenessOf(combatant), apart: "" }[intent.how] });
  }
  return { combat };
}
