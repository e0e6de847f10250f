import { isBusy, whyNotSpend } from "../action-points.ts";
import { betterDefence } from "../checks.ts";
import { whyForbidden } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import { heldShield, heldWeapon } from "../gear.ts";
import type { Bearing } from "../map/bearing.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { Defence, Reply } from "../terms.ts";
import { meleeArms } from "./arms.ts";
import type { Attacker } from "./declare.ts";
import { isBeyond } from "./reach.ts";

type Threat = Pick<Attacker, "arms"> & Bearing;
type Threats = readonly Threat[];

/**
 * A long weapon can strike from where its target cannot strike back, and so can anyone behind a one-way wall.
 * A wall that the GM let the attack through stops no blow in return.
 */
export function canStrikeBack(target: Creature, threat: Threat): boolean {
  if (threat.lineBack?.blocked && !threat.line?.blocked) return false;
  // Most attackers are within any reach, which spares working out the target's arms.
  return !isBeyond(threat, 0) || !isBeyond(threat, meleeArms(target).long);
}

const isMelee = ({ arms }: Threat): boolean => arms.kind === "melee";

const canParry = (target: Creature): boolean =>
  heldWeapon(target)?.kind === "melee" || (heldShield(target)?.size ?? "pavise") !== "pavise";

export function whyNotReply(target: Creature, reply: Reply, attackers: Threats): Refusal | null {
  const { name } = target;
  if (reply === "none") return null;
  const forbidden = whyForbidden(target, "replying");
  if (forbidden || reply === "dodge") return forbidden;
  if (!attackers.every(isMelee)) return refuse("notMelee");
  if (reply === "parry") return canParry(target) ? null : refuse("nothingToParry", { name });
  const weapon = heldWeapon(target);
  if (weapon && weapon.kind !== "melee") return refuse("wieldsMissile", { name });
  if (!attackers.some((attacker) => canStrikeBack(target, attacker))) return refuse("cannotReach", { name });
  return whyNotSpend(target, 1) ?? (isBusy(target) ? refuse("busy", { name }) : null);
}

export function bestDefence(target: Creature, attackers: Threats): Defence {
  if (whyForbidden(target, "replying")) return "none";
  return attackers.every(isMelee) && canParry(target) ? betterDefence(target) : "dodge";
}

/** The reply that it keeps until its next turn, or "". */
export function keptReply({ fight: { kept }, turn }: Creature): Reply | "" {
  return turn.counted && kept.turn === turn.key ? kept.reply : "";
}

/** Outside a fight there is no next turn to end it, so nothing is kept. With "", it is asked again. */
export function keepReply({ fight, turn }: Creature, reply: Reply | ""): void {
  if (turn.counted) fight.kept = { turn: reply && turn.key, reply };
}
