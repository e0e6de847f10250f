import { hasFallen, isCreature } from "../data/actors.ts";
import { discreetMode, refereedAudienceOf } from "../data/audience.ts";
import { RecapCard } from "../data/cards.ts";
import { figureAt } from "../data/creatures.ts";
import { encounterOf } from "../data/encounter.ts";
import { isPlayable } from "../data/plays.ts";
import { combatOf, distinct, idOf, isStanding, teamOf } from "../data/roster.ts";
import { trueSideOf } from "../data/sides.ts";
import { loggedIn, tallyOf, thrownBy } from "../data/tally.ts";
import { NEUTRAL, PARTY } from "../rules/terms.ts";
import { cardBasics } from "./card-basics.ts";
import type { Context } from "./context.ts";
import type { RecordHome } from "./record-home.ts";

/** The card that ends a fight. Null for one that never began, or that has its recap already. */
export function recapOf(context: Context, combat: Combat.Implementation): RecordHome | null {
  const state = encounterOf(combat);
  const logged = loggedIn(idOf(combat));
  if (state.order.round === 0 || logged.some(({ card }) => card instanceof RecapCard)) return null;
  const fighters = distinct(combat).flatMap((combatant) => {
    const { actor, token } = combatant;
    if (!isCreature(actor) || !isPlayable(combatant)) return [];
    return { actor, token, team: teamOf(state, combatant), stands: isStanding(combatant) };
  });
  // Many GMs take the fallen off the tracker, and leave their tokens.
  for (const { id, token } of logged.flatMap(({ card }) => card.cast)) {
    const figure = fighters.some(({ actor }) => actor.uuid === id) ? null : figureAt(token || id);
    if (figure && hasFallen(figure.actor) && !combatOf(figure.actor))
      fighters.push({ ...figure, team: trueSideOf(figure), stands: false });
  }
  const basics = cardBasics(context, fighters, combat);
  const isLoot = ({ actor, team, stands }: (typeof fighters)[number]): boolean =>
    !stands && team !== PARTY && team !== NEUTRAL && !actor.hasPlayerOwner;
  const system = {
    ...basics,
    turn: "",
    rounds: state.order.round,
    party: fighters.filter(({ team }) => team === PARTY).map(({ actor }) => tallyOf(actor, logged)),
    fallen: fighters.filter(isLoot).map(({ actor }) => actor.uuid),
    thrown: fighters.flatMap(({ actor }) => thrownBy(actor, logged)),
  };
  return { card: { type: "recap", system, ...refereedAudienceOf(discreetMode("public", basics.cast), basics.sender) } };
}
