import { isDown, whyForbidden } from "./conditions.ts";
import type { Creature } from "./creature.ts";
import { refuse, type Refusal } from "./refusal.ts";

/** Actions are named `verb` or `verb:itemId`. An attack spell is an `attack` too. */
const isAttack = (action: string): boolean => action === "attack" || action.startsWith("attack:");

export function isBusy(creature: Creature): boolean {
  const { activity } = creature.fight;
  return activity.busy && creature.turn.counted && activity.turn === creature.turn.key;
}

export function attacksThisTurn(creature: Creature): number {
  const { activity } = creature.fight;
  return creature.turn.acting && activity.turn === creature.turn.key ? activity.attacks : 0;
}

/** Whether the opening pays for this action. */
export function isFree(creature: Creature, action: string): boolean {
  const { free } = creature.fight;
  return free === "action" || (free !== "" && isAttack(action));
}

/** Whether the creature can part with `amount` AP, in its turn or out of it. */
export function whyNotSpend(creature: Creature, amount: number): Refusal | null {
  const short = creature.turn.counted && creature.ap.value < amount;
  return whyForbidden(creature, "spending") ?? (short ? refuse("noAp", { name: creature.name }) : null);
}

/** Any action can be begun with 1 AP, as a dearer one may be paid across turns. */
export function whyNotAct(creature: Creature, action: string): Refusal | null {
  if (isFree(creature, action) && !isDown(creature)) return null;
  const { counted, acting } = creature.turn;
  if (counted && !acting && !isDown(creature)) return refuse("notActing", { name: creature.name });
  return whyNotSpend(creature, 1);
}

export function spend(creature: Creature, amount: number): void {
  creature.ap.value = Math.max(0, creature.ap.value - amount);
}

export interface Payment {
  /** AP spent just now. */
  spent: number;
  /** AP still to be paid before the action happens. */
  owed: number;
}

export const FREE: Payment = { spent: 0, owed: 0 };

/** Pays what it can of an action. With `forced`, the GM's override, what it cannot pay is forgiven. */
export function pay(creature: Creature, action: string, cost: number, forced = false): Payment {
  const { fight, turn } = creature;
  if (action !== "trade" && isFree(creature, action)) {
    if (fight.free === "action") fight.prior = action;
    fight.free = "";
    return FREE;
  }
  if (!turn.counted) return FREE;
  const earlier = fight.pending.action === action ? fight.pending.paid : 0;
  const spent = Math.max(0, Math.min(creature.ap.value, cost - earlier));
  const owed = forced ? 0 : Math.max(0, cost - earlier - spent);
  spend(creature, spent);
  if (spent > 0 && action !== "move") fight.metres = 0;
  if (owed > 0) fight.pending = { action, paid: earlier + spent };
  else if (fight.pending.action) fight.pending = { action: "", paid: 0 };
  const attacking = isAttack(action);
  const attacks = attacksThisTurn(creature) + (attacking && owed === 0 ? 1 : 0);
  const busy = spent > 0 ? !attacking && action !== "trade" : isBusy(creature);
  fight.activity = { turn: turn.key, busy, attacks };
  return { spent, owed };
}
