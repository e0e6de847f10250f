import { isCreature } from "../../data/actors.ts";
import { fightMapOf, lotOf, sidesOf } from "../../data/battle.ts";
import { readCreature } from "../../data/creatures.ts";
import { encounterOf, isEncounter } from "../../data/encounter.ts";
import { choiceOf, idOf, initiativeDcOf, isRetired, phaseOf, rosterOf } from "../../data/roster.ts";
import { setting } from "../../data/settings.ts";
import { list, say, t } from "../../i18n.ts";
import { has, isDown } from "../../rules/conditions.ts";
import type { Creature } from "../../rules/creature.ts";
import { AMBUSHERS, enemiesOf, partyOf, whyNoFight, type Encounter } from "../../rules/forecast/encounter.ts";
import type { Tables } from "../../rules/tables.ts";
import { ignoredBy } from "../../rules/tactics/powers.ts";
import { NEUTRAL } from "../../rules/terms.ts";
import { SYSTEM_ID } from "../../system.ts";

/** What the GM can try in the window, without changing the encounter. */
export type WhatIf = Pick<Encounter, "focusFire" | "ambushers">;

/** An encounter that was written as an ambush says so in a flag, and is forecast as one from the start. */
export function plannedFor(combat: Combat.Implementation): WhatIf {
  const planned = combat.flags[SYSTEM_ID]?.ambushers;
  return { focusFire: false, ambushers: AMBUSHERS.find((side) => side === planned) ?? "nobody" };
}

/** Either what to play, with what the GM should know about it, or why there is nothing to play. */
export type Reading = { encounter: Encounter; notes: string[] } | { encounter: null; obstacle: string };

const names = (named: { name?: string | null }[]): string => list(named.map(({ name }) => name ?? ""));

function notesOn(encounter: Encounter, absent: Combatant.Implementation[]): string[] {
  const everyone = [...partyOf(encounter), ...enemiesOf(encounter)];
  const neutrals = encounter.enemies.find(({ team }) => team === NEUTRAL)?.units.flat() ?? [];
  const surprised = everyone.filter((creature) => has(creature, "surprised"));
  const free = everyone.filter(({ fight }) => fight.free !== "");
  const down = everyone.filter(isDown);
  const offMap = everyone.filter(({ id }) => !encounter.map?.places[id]);
  const ignored = [...new Set(everyone.flatMap(ignoredBy).map(say))];
  return [
    ignored.length > 0 && t("TYD.power.ignored", { names: list(ignored) }),
    absent.length > 0 && t("TYD.forecast.note.absent", { names: names(absent) }),
    neutrals.length > 0 && t("TYD.forecast.note.neutral", { names: names(neutrals) }),
    down.length > 0 && t("TYD.forecast.note.down", { names: names(down) }),
    surprised.length > 0 && t("TYD.forecast.note.surprised", { names: names(surprised) }),
    free.length > 0 && t("TYD.forecast.note.free", { names: names(free) }),
    everyone.every(({ ap }) => ap.max === 1) && t("TYD.forecast.note.oneAp"),
    !encounter.map && t("TYD.forecast.note.noMap"),
    encounter.map !== undefined && offMap.length > 0 && t("TYD.forecast.note.offMap", { names: names(offMap) }),
    encounter.repeatPenalty && t("TYD.forecast.note.repeats"),
  ].filter((note) => note !== false);
}

export function readEncounter(combat: Combat.Implementation, tables: Tables, whatIf: WhatIf): Reading {
  if (!isEncounter(combat)) return { encounter: null, obstacle: t("TYD.forecast.obstacle.foreign") };
  const state = encounterOf(combat);
  if (phaseOf(state) === "fighting") return { encounter: null, obstacle: t("TYD.forecast.obstacle.begun") };

  const absent: Combatant.Implementation[] = [];
  const read = (combatant: Combatant.Implementation): Creature[] => {
    const creature = isCreature(combatant.actor) ? readCreature(combatant.actor) : null;
    // No healing brings back whoever the GM has marked as defeated by hand.
    if (creature && !isRetired(combatant)) {
      return [{ ...creature, id: idOf(combatant), name: combatant.name ?? creature.name }];
    }
    absent.push(combatant);
    return [];
  };
  const roster = rosterOf(combat);
  const opened = state.opening !== "" || state.called;
  const characters = sidesOf(combat).characters.flatMap(read);
  const encounter: Encounter = {
    dc: state.dc,
    initiativeDc: initiativeDcOf(state),
    spacing: state.spacing,
    repeatPenalty: setting("repeatPenalty"),
    characters: characters.map((creature) => {
      const { check, helps } = choiceOf(state, creature.id);
      return { creature, check, helps: characters.some(({ id }) => id === helps) ? helps : "" };
    }),
    allies: roster.allies.flatMap(read),
    enemies: roster.enemies.map(({ team, units }) => ({
      team,
      units: units.map((unit) => unit.flatMap(read)).filter((unit) => unit.length > 0),
    })),
    tables,
    map: fightMapOf(combat, combat.combatants.find(({ token }) => token !== null)?.token),
    lot: lotOf(combat),
    focusFire: whatIf.focusFire,
    ambushers: opened ? "nobody" : whatIf.ambushers,
  };
  const obstacle = whyNoFight(encounter);
  if (obstacle) return { encounter: null, obstacle: t(`TYD.forecast.obstacle.${obstacle}`) };
  const overruled = opened && whatIf.ambushers !== "nobody" ? [t("TYD.forecast.note.opened")] : [];
  return { encounter, notes: [...overruled, ...notesOn(encounter, absent)] };
}
