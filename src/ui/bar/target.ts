import { figureAt, type Figure } from "../../data/creatures.ts";
import { distanceBetween } from "../../data/distance.ts";
import { isFigureHidden } from "../../data/portraits.ts";
import { NEUTRAL } from "../../rules/terms.ts";
import { addressOf, isDown, isSame, sideOf } from "../rolling/figures.ts";
import { around, markedFor } from "../rolling/targets.ts";
import { turnOf, type Subject } from "./subject.ts";

/* The bar's target is its own. Setting core's would show every hover to the table, and make its key untarget. */

/** By the combatant that aims. */
const choices = new Map<string, { turn: string; address: string }>();

/** Whether the bar may aim at it: a standing creature of another side, which this user may know of. */
export function isFoe(figure: Figure, other: Figure): boolean {
  if (isSame(figure, other) || isDown(other) || sideOf(other) === sideOf(figure)) return false;
  return other.actor.isOwner || !isFigureHidden(other);
}

/** Nearest first, and bystanders last. */
export function foesOf(figure: Figure): Figure[] {
  return around(figure)
    .filter((other) => isFoe(figure, other))
    .map((foe) => ({
      foe,
      neutral: Number(sideOf(foe) === NEUTRAL),
      metres: distanceBetween(figure, foe) ?? Number.MAX_VALUE,
    }))
    .sort((one, other) => one.neutral - other.neutral || one.metres - other.metres)
    .map(({ foe }) => foe);
}

/** For the rest of the turn, if it is a foe. */
export function aimAt({ combat, figure }: Subject, target: Figure): void {
  if (isFoe(figure, target)) choices.set(figure.id, { turn: turnOf(combat), address: addressOf(target) });
}

/**
 * The latest that the user chose in this turn, or else one that a player has marked on the map. A GM's earlier mark was
 * for another creature, and would send every foe after one character.
 */
export function chosenTarget({ combat, figure }: Subject): Figure | null {
  const choice = choices.get(figure.id);
  const chosen = choice?.turn === turnOf(combat) ? figureAt(choice.address) : null;
  if (chosen && isFoe(figure, chosen)) return chosen;
  return game.user.isGM ? null : (markedFor(figure, "foes").at(-1) ?? null);
}

export function forgetTarget(target: Figure): void {
  for (const [id, { address }] of choices) if (address === addressOf(target)) choices.delete(id);
}
