import { isCreature } from "../../../data/actors.ts";
import { ENEMY, numbered } from "../../../data/encounter.ts";
import { idOf, initiativeDcOf } from "../../../data/roster.ts";
import { compareNames, t } from "../../../i18n.ts";
import { INITIATIVE_MARGIN, SPACINGS } from "../../../rules/order/build.ts";
import { NEUTRAL } from "../../../rules/terms.ts";
import { teamLabel } from "../../labels.ts";
import { openingView } from "./opening.ts";
import { options, type KnownEncounter } from "./known-encounter.ts";

const PANEL_ICONS = { add: "user-plus", teams: "flag", opening: "bolt", settings: "sliders" };

function addView({ combat, windowState }: KnownEncounter) {
  const present = new Set(combat.combatants.map(({ actor }) => actor?.uuid));
  const actors = game.actors
    .filter((actor) => isCreature(actor) && !present.has(actor.uuid))
    .map((actor) => ({ id: idOf(actor), name: actor.name }))
    .sort((one, other) => compareNames(one.name, other.name));
  return { map: canvas.ready, actors: options(actors, windowState.newcomer) };
}

function teamsView({ state: { teams } }: KnownEncounter) {
  return {
    list: numbered(teams).map(({ id, name, number = 1 }, index) => ({
      id,
      name,
      label: teamLabel({ id, name, number }),
      fallback: teamLabel({ id, name: "", number }),
      first: index === 0,
      last: index === teams.length - 1,
      removable: id !== ENEMY && id !== NEUTRAL,
    })),
  };
}

function settingsView({ state }: KnownEncounter) {
  const spacings = SPACINGS.map((id) => ({ id, name: t(`TYD.tracker.spacing.${id}.name`) }));
  return {
    dc: state.dc,
    initiativeDc: state.initiativeDc ?? "",
    usualDc: state.dc + INITIATIVE_MARGIN,
    showDcs: state.showDcs,
    spacings: options(spacings, state.spacing),
    spacingHint: t(`TYD.tracker.spacing.${state.spacing}.hint`),
  };
}

const PANELS = { add: addView, teams: teamsView, opening: openingView, settings: settingsView };

function panelsOf(known: KnownEncounter) {
  const ids = (Object.keys(PANELS) as (keyof typeof PANELS)[]).filter(
    (id) => id !== "opening" || known.phase !== "fighting",
  );
  const open = ids.find((id) => id === known.windowState.panel);
  return {
    tabs: ids.map((id) => ({ id, icon: PANEL_ICONS[id], label: t(`TYD.tracker.panel.${id}`), open: id === open })),
    panel: open ? { [open]: PANELS[open](known) } : null,
  };
}

export function headerView(known: KnownEncounter) {
  const { state, phase, gm } = known;
  const fighting = phase === "fighting";
  const facts = [
    gm && !fighting && state.opening ? t(`TYD.tracker.opening.${state.opening}.name`) : "",
    t("TYD.tracker.dc", { dc: state.dc }),
    fighting ? "" : t("TYD.tracker.initiativeDc", { dc: initiativeDcOf(state) }),
  ];
  return {
    title: t(`TYD.tracker.phase.${phase}`, { round: state.order.round }),
    facts: gm || state.showDcs ? facts.filter(Boolean).join(" · ") : "",
    secret: !state.showDcs,
    ...(gm && panelsOf(known)),
  };
}

/** The GM's list for switching, if there is more than one. */
export function encounterOptions(combats: readonly Combat.Implementation[], viewed: string) {
  const entries = combats.map((combat, index) => ({
    id: idOf(combat),
    name: t("TYD.tracker.numbered", { number: index + 1, count: combat.combatants.size }),
  }));
  return game.user.isGM && entries.length > 1 ? options(entries, viewed) : null;
}
