import { whyNotAct } from "../action-points.ts";
import { whyNotTake, type Action } from "../actions.ts";
import { weaponArms } from "../attack/arms.ts";
import { whyNotReady } from "../attack/declare.ts";
import { isBeyond } from "../attack/reach.ts";
import { has, isDown, whyForbidden } from "../conditions.ts";
import { LONGEST_STEPS } from "../map/paths.ts";
import { bearingFrom, foesOf, isFairGame, metresBetween, type Battle, type Move, type Piece } from "./battle.ts";
import { chooseCure } from "./care.ts";
import type { Course } from "./courses.ts";
import { ARMS_LENGTH, type Route } from "./atlas.ts";
import type { Halt } from "./halts.ts";
import { choosePower } from "./powers.ts";
import { candidatesOf, chooseCourse } from "./quarry.ts";
import { opennessOf } from "./openness.ts";
import { affordablePart, mayWalk, routeTo } from "./routes.ts";

/** Who finds no room beside a foe queues up, within the first of these many metres that has any. */
const WAITING_METRES = [4.5, 9, 18];
/** It tries no more foes than this to queue for. */
const MOST_QUEUES = 3;

const end = (why: Halt): Move => ({ kind: "end", why });

/** Null if the rules forbid it. */
function act({ creature }: Piece, action: Action, item = "", target: Piece | null = null): Move | null {
  if (whyNotTake(action, { creature, item })) return null;
  return { kind: "act", action, item, target, on: action === "cast" ? target : null };
}

function approach(battle: Battle, me: Piece, target: Piece, whole: Route | null): Move | null {
  const route = whole && affordablePart(battle, me, whole);
  return route && { kind: "walk", route, aim: "approach", target };
}

/** A wary shooter opens its turn by spending up to half of it on getting behind cover, or away from a foe too near. */
function takeRefuge(battle: Battle, me: Piece, { target, means: { arms }, route, bearing }: Course): Move | null {
  const { temper, ap, speed } = me.creature;
  if (temper !== "wary" || arms.kind === "melee" || route || ap.value < ap.max || !mayWalk(me)) return null;
  const pressed = foesOf(battle, me).some(
    (foe) => foe.site && isFairGame(foe) && !isBeyond(bearingFrom(battle, me.site, foe), ARMS_LENGTH),
  );
  if (!pressed && opennessOf(bearing.lineBack) < 1) return null;
  const [within, limit] = [arms.normal, Math.floor(ap.value / 2) * speed];
  const cover = routeTo(battle, me, target, { within, line: "covered", limit, safe: true });
  const away = cover ?? (pressed ? routeTo(battle, me, target, { within, line: "clear", limit, safe: true }) : null);
  return away && { kind: "walk", route: away, aim: cover ? "cover" : "retreat", target };
}

/** Walking comes first, as any other action loses the metres already bought. */
function follow(battle: Battle, me: Piece, { target, means: { arms, weapon }, route }: Course): Move | null {
  const { creature } = me;
  if (route) return approach(battle, me, target, route);
  if (weapon && whyNotReady(creature, arms)) return act(me, weapon.held ? "reload" : "wield", weapon.id, target);
  // One quiver can run out and another take its place.
  return { kind: "attack", arms: weapon?.kind === "ranged" ? weaponArms(creature, weapon) : arms, target };
}

/** As near as there is room for, or a turn's walk nearer to a foe too far off for a way to be found. */
function drawNear(battle: Battle, me: Piece, foe: Piece): Route | null {
  const { ap, speed } = me.creature;
  const metres = metresBetween(battle, me, foe);
  if (metres > (LONGEST_STEPS / 2) * (battle.ground?.board.step ?? 0))
    return routeTo(battle, me, foe, { within: Math.max(0, metres - ap.max * speed), line: "none" });
  for (const within of WAITING_METRES.filter((ring, index) => index === 0 || ring < metres)) {
    const route = routeTo(battle, me, foe, { within, line: "any" });
    if (route) return route;
  }
  return null;
}

/** With nobody to attack from anywhere that it can get to. */
function bideTime(battle: Battle, me: Piece): Move {
  const foes = candidatesOf(battle, me);
  for (const foe of mayWalk(me) ? foes.slice(0, MOST_QUEUES) : []) {
    const { distance = null, line } = bearingFrom(battle, me.site, foe);
    if (distance !== null && distance <= (WAITING_METRES[0] ?? 0) && !line?.blocked) break;
    const walk = approach(battle, me, foe, drawNear(battle, me, foe));
    if (walk) return walk;
  }
  const steadfast = me.creature.temper === "steadfast";
  const why = me.neutral ? "neutral" : foes.length === 0 ? "unseen" : steadfast ? "holds" : "noWay";
  return (steadfast ? null : act(me, "escape")) ?? act(me, "reload") ?? end(why);
}

/** An attack from where it stands, as the opening of a fight allows. */
export function chooseFreeAttack(battle: Battle, me: Piece): Move | null {
  const course = chooseCourse(battle, me);
  return course && follow(battle, me, course);
}

/** The next thing that an acting creature does. It changes nothing, and rolls nothing. */
export function chooseMove(battle: Battle, me: Piece): Move {
  const { creature } = me;
  // Where actions cost nothing, a turn would have no end.
  if (!creature.turn.counted) return end("unable");
  if (whyNotAct(creature, "attack")) return end(whyForbidden(creature, "spending") ? "unable" : "spent");
  if (!me.named && foesOf(battle, me).every((foe) => foe.neutral || isDown(foe.creature))) return end("won");
  const rise = has(creature, "prone") ? act(me, "stand") : null;
  if (rise) return rise;
  const course = chooseCourse(battle, me);
  const rate = course ? course.means.rate * course.share : 0;
  const cure = chooseCure(battle, me, rate);
  return (
    (cure &&
      (cure.route ? approach(battle, me, cure.patient, cure.route) : act(me, "cast", cure.spell.id, cure.patient))) ??
    choosePower(battle, me, rate) ??
    (course && (takeRefuge(battle, me, course) ?? follow(battle, me, course))) ??
    bideTime(battle, me)
  );
}
