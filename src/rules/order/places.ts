import { refuse, type Refusal } from "../refusal.ts";
import {
  activeSlot,
  ALL_STAND,
  dropEmptySlots,
  leaveSlot,
  memberOf,
  type Member,
  type Order,
  type Slot,
  type Stands,
} from "./order.ts";

/** Makes whoever holds an open place its occupant for good. */
export function closePlace(order: Order, slot: Slot | undefined): void {
  if (!slot?.open) return;
  slot.open = null;
  for (const id of slot.members) {
    const member = memberOf(order, id);
    if (member) member.placed = true;
  }
}

/** Whoever has since been dragged away or changed sides keeps the place that it has now. */
export function reopen(order: Order, slot: Slot | undefined, { team, ids }: NonNullable<Slot["spent"]>): void {
  const holders = order.members.filter(({ id }) => ids.includes(id) && slot?.members.includes(id));
  if (!slot || holders.length === 0 || holders.some((member) => member.team !== team)) return;
  for (const member of holders) member.placed = false;
  slot.open = { team, units: (slot.open?.units ?? 0) + new Set(holders.map(({ unit }) => unit)).size };
}

/** The active place closes once someone in it has spent AP, and opens again if all of that is undone. */
export function followSpending(order: Order, hasSpent: (id: string) => boolean): void {
  const slot = order.round === 1 ? activeSlot(order) : undefined;
  if (slot?.open && slot.members.some(hasSpent)) {
    slot.spent = { team: slot.open.team, ids: slot.members.filter((id) => !memberOf(order, id)?.placed) };
    closePlace(order, slot);
  } else if (slot?.spent && !slot.members.some(hasSpent)) {
    const untouched = (id: string): boolean => slot.members.includes(id) && memberOf(order, id)?.ended === 0;
    if (slot.spent.ids.every(untouched)) reopen(order, slot, slot.spent);
    delete slot.spent;
  }
}

export function closePlaces(order: Order): void {
  for (const slot of order.slots) closePlace(order, slot);
}

/** The team's units that have no place of their own yet, in listed order. */
export function unplacedUnits(order: Order, team: string): Member[][] {
  const units = new Map<string, Member[]>();
  for (const member of order.members) {
    if (member.placed || member.team !== team) continue;
    const unit = units.get(member.unit);
    if (unit) unit.push(member);
    else units.set(member.unit, [member]);
  }
  return [...units.values()];
}

/** Deals the unplaced units over the team's open places again, the fallen last. With a unit fewer, the last place goes. */
export function redeal(order: Order, team: string, stands = ALL_STAND): void {
  const unplaced = unplacedUnits(order, team);
  const isUp = (unit: Member[]): boolean => unit.some(({ id }) => stands(id));
  const waiting = [...unplaced.filter(isUp), ...unplaced.filter((unit) => !isUp(unit))];
  const placed = new Set(order.members.filter((member) => member.placed).map(({ id }) => id));
  for (const slot of order.slots) {
    if (slot.open?.team !== team) continue;
    const units = waiting.splice(0, slot.open.units);
    slot.members = slot.members.filter((id) => placed.has(id));
    slot.open = units.length > 0 ? { team, units: units.length } : null;
    for (const unit of units) {
      for (const member of unit) {
        slot.members.push(member.id);
        if (slot.id !== order.active) member.began = 0;
      }
    }
  }
  dropEmptySlots(order);
}

/** Whether someone who is down holds an open place ahead of someone who stands. */
export function isFallenAhead(order: Order, stands: Stands): boolean {
  let fallen = false;
  for (const { open, members } of order.slots) {
    if (!open) continue;
    for (const id of members) {
      if (!stands(id)) fallen = true;
      else if (fallen) return true;
    }
  }
  return false;
}

export function redealAll(order: Order, stands: Stands): void {
  for (const team of new Set(order.slots.map(({ open }) => open?.team)))
    if (team !== undefined) redeal(order, team, stands);
}

export function whyNotPick(order: Order, slotId: string, id: string): Refusal | null {
  const open = order.slots.find((slot) => slot.id === slotId)?.open;
  const member = memberOf(order, id);
  if (!open) return refuse("placeFilled");
  if (!member) return refuse("notInFight");
  return member.placed || member.team !== open.team ? refuse("cannotFill") : null;
}

/** Gives an open place, or one share of it, to the unit that `id` belongs to. */
export function pick(order: Order, slotId: string, id: string): void {
  const slot = order.slots.find((candidate) => candidate.id === slotId);
  if (!slot?.open) return;
  const { team, units } = slot.open;
  const unit = unplacedUnits(order, team).find((members) => members.some((member) => member.id === id)) ?? [];
  for (const member of unit) {
    leaveSlot(order, member.id);
    member.placed = true;
    if (slot.id !== order.active) member.began = 0;
    slot.members.push(member.id);
  }
  slot.open = { team, units: units - 1 };
  redeal(order, team);
}

/** Gives an enemy that has no place yet the next open place of its team. */
export function placeNext(order: Order, id: string): void {
  const member = memberOf(order, id);
  const slot = order.slots.find(({ open }) => open?.team === member?.team);
  if (member && !member.placed && slot) pick(order, slot.id, id);
}
