import { whyForbidden } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import { weighTrade } from "../odds.ts";
import type { Reply } from "../terms.ts";
import type { Attacker } from "./declare.ts";
import { bestDefence, keptReply, whyNotReply } from "./replies.ts";

/** Between equals the two come out the same but for this, and it defends. */
const ROUNDING = 1e-9;

/** Trades blows if the damage that it can expect to deal, less what it can expect to take, beats defending. */
export function replyByOdds(target: Creature, attackers: Attacker[]): Reply {
  const defence = bestDefence(target, attackers);
  if (whyNotReply(target, "trade", attackers)) return defence;
  const { gain, kept } = weighTrade(attackers, target, defence);
  return gain > (target.turn.counted ? kept : 0) + ROUNDING ? "trade" : defence;
}

/** The reply that the target has kept or that its standing order gives, or null if its owner must be asked. */
export function standingReply(target: Creature, attackers: Attacker[]): Reply | null {
  const order = keptReply(target) || target.reply;
  if (whyForbidden(target, "replying")) return "none";
  if (order === "ask") return null;
  if (order === "odds") return replyByOdds(target, attackers);
  return order === "best" || whyNotReply(target, order, attackers) ? bestDefence(target, attackers) : order;
}
