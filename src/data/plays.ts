import { ACTIONS } from "../rules/actions.ts";
import { isOneOf, NEUTRAL } from "../rules/terms.ts";
import { isCreature } from "./actors.ts";
import { ActionCard, AttackCard, InitiativeCard, PlayCard, PowerCard, type RefereedCard } from "./cards.ts";
import { encounterOf } from "./encounter.ts";
import { refereedCard } from "./refereed.ts";
import { actingIn, creatureKey, teamOf, turnTag } from "./roster.ts";

/* A play is a turn that the system takes for one or more creatures. Its card heads the turn's other cards. */

export interface Posted<Card extends RefereedCard = RefereedCard> {
  message: ChatMessage.Implementation;
  card: Card;
}

/** One whose unlinked token is gone is left with its world actor, which is in no fight. */
export function isPlayable(combatant: Combatant.Implementation): boolean {
  return isCreature(combatant.actor) && creatureKey(combatant) === combatant.actor.uuid;
}

export function isNeutral(combatant: Combatant.Implementation): boolean {
  return teamOf(encounterOf(combatant.parent), combatant) === NEUTRAL;
}

export const playsItself = (combat: Combat.Implementation, team: string): boolean =>
  encounterOf(combat).selfPlaying.some((entry) => entry.team === team);

export function isPlaying(card: RefereedCard | null): card is PlayCard {
  return card instanceof PlayCard && card.status === "done" && card.stage === "playing";
}

/** The cards since the encounter's initiative was rolled, newest first. A fight that was reset counts its rounds anew. */
export function* cardsOfFight(encounter: string): Generator<Posted> {
  for (const message of game.messages.contents.toReversed()) {
    const card = refereedCard(message);
    if (card?.encounter !== encounter) continue;
    if (card instanceof InitiativeCard) return;
    yield { message, card };
  }
}

export function playsUnderWay(): Posted<PlayCard>[] {
  return game.messages.contents.flatMap((message) => {
    const card = refereedCard(message);
    return isPlaying(card) ? { message, card } : [];
  });
}

/** The actors whose doing a card is. What the GM rules is nobody's. */
export function doersOn(card: RefereedCard): string[] {
  if (card instanceof AttackCard) return card.attackers.map(({ id }) => id);
  if (card instanceof PowerCard) return card.castings.flatMap(({ user }) => user || []);
  if (card instanceof PlayCard) return card.cast.map(({ id }) => id);
  if (!(card instanceof ActionCard)) return [];
  return card.accounts.flatMap(({ deed, actor }) => (isOneOf(ACTIONS, deed) || deed === "give" ? actor : []));
}

/** All that these actors have done in one turn, played or by hand, oldest first. */
export function cardsOfTurn(
  { encounter, turn }: Pick<PlayCard, "encounter" | "turn">,
  actors: readonly string[],
): Posted[] {
  return [...cardsOfFight(encounter)]
    .filter(({ card }) => card.turn === turn && doersOn(card).some((id) => actors.includes(id)))
    .reverse();
}

export const isTakenBack = ({ status }: RefereedCard): boolean => status === "undone" || status === "closed";

/** The combatants of a play whose turn is still under way. */
export function stillActing(card: PlayCard): Combatant.Implementation[] {
  const combat = game.combats.get(card.encounter);
  if (!combat || turnTag(combat) !== card.turn) return [];
  const actors = doersOn(card);
  return actingIn(combat)
    .flatMap((id) => combat.combatants.get(id) ?? [])
    .filter((combatant) => actors.includes(creatureKey(combatant)));
}

/** The play that has this combatant's turn in hand. */
export function playOf(combatant: Combatant.Implementation): Posted<PlayCard> | undefined {
  return playsUnderWay().find(({ card }) => stillActing(card).includes(combatant));
}
