import { isBeyond, whyNotFrom } from "../attack/reach.ts";
import type { Creature } from "../creature.ts";
import type { Bearing } from "../map/bearing.ts";
import { fareFor } from "../movement.ts";
import { bearingFrom, metresBetween, type Battle, type Piece } from "./battle.ts";
import type { Route } from "./atlas.ts";
import { isUsable, repertoireOf, type Means } from "./repertoire.ts";
import { isClear, opennessOf } from "./openness.ts";
import { mayWalk, routeTo } from "./routes.ts";

/** How a creature would go about attacking one target. */
export interface Course {
  target: Piece;
  means: Means;
  /** The walk that comes first, which may take more than one turn. */
  route: Route | null;
  /** How the target lies from where it would attack. */
  bearing: Bearing;
  /** The share of its effort that is left for attacking, once it has walked and drawn. */
  share: number;
}

/** The AP of attacking against which getting ready is weighed: about two turns. */
const HORIZON = 8;
/** About what a disadvantage leaves of the chance to hit. */
const AT_LONG_RANGE = 0.55;

/** The wary shoot as long as that does this share of their best damage. */
const WARY_SACRIFICE = 1 / 3;

const isFar = ({ arms }: Means, bearing: Bearing): boolean => arms.kind !== "melee" && isBeyond(bearing, arms.normal);

function shareLeft(creature: Creature, { weapon, arms }: Means, route: Route | null): number {
  const { action, paid } = creature.fight.pending;
  const lost = paid > 0 && (route !== null || !action.endsWith(`:${arms.id}`)) ? paid : 0;
  const draw = weapon && !weapon.held ? 1 : 0;
  return HORIZON / (HORIZON + lost + draw + (route ? fareFor(creature, route.metres).ap : 0));
}

/** What would be left if it could walk in a straight line, which spares the search for a walk that cannot pay. */
function mostShare(battle: Battle, me: Piece, target: Piece, { arms }: Means): number {
  const gap = metresBetween(battle, me, target) - arms.long;
  return gap > 0 ? HORIZON / (HORIZON + Math.floor(gap / me.creature.speed)) : 1;
}

function worthOf({ means, bearing, share }: Course): number {
  return means.rate * share * opennessOf(bearing.line) * (isFar(means, bearing) ? AT_LONG_RANGE : 1);
}

const better = (one: Course | null, other: Course | null): Course | null =>
  one && (!other || worthOf(one) >= worthOf(other)) ? one : other;

function courseBy(battle: Battle, me: Piece, target: Piece, means: Means, route: Route | null): Course {
  const bearing = bearingFrom(battle, route?.end ?? me.site, target);
  return { target, means, route, bearing, share: shareLeft(me.creature, means, route) };
}

/** From where it stands, or from a better place if that is worth the walk. */
function courseWith(battle: Battle, me: Piece, target: Piece, means: Means): Course | null {
  const standing = courseBy(battle, me, target, means, null);
  const { bearing } = standing;
  const here = whyNotFrom(means.arms, bearing) ? null : standing;
  if ((here && !isFar(means, bearing) && isClear(bearing.line)) || !mayWalk(me)) return here;
  const route =
    routeTo(battle, me, target, { within: means.arms.normal, line: "clear" }) ??
    (here ? null : routeTo(battle, me, target, { within: means.arms.long, line: "any" }));
  return better(here, route && courseBy(battle, me, target, means, route));
}

/** Without a map, nothing else would keep an archer from drawing a knife. */
function keepsToItsWeapon(battle: Battle, me: Piece, target: Piece, ranked: readonly Means[]): Course | null {
  const usable = ranked.filter((means) => isUsable(me.creature, means, me.deeds));
  const armed = usable.some(({ weapon }) => weapon?.held);
  const means = usable.find(({ weapon, spell }) => !armed || weapon?.held === true || spell !== null);
  return means ? courseWith(battle, me, target, means) : null;
}

function bestOf(
  battle: Battle,
  me: Piece,
  target: Piece,
  ranked: readonly Means[],
  by: "shooting" | "any",
): Course | null {
  let best: Course | null = null;
  let topRate: number | undefined;
  for (const means of ranked) {
    if (best && means.rate <= worthOf(best)) break;
    if (!isUsable(me.creature, means, me.deeds)) continue;
    topRate ??= means.rate;
    if (by === "shooting" && (means.arms.kind === "melee" || means.rate < WARY_SACRIFICE * topRate)) continue;
    if (best && means.rate * mostShare(battle, me, target, means) <= worthOf(best)) continue;
    best = better(best, courseWith(battle, me, target, means));
  }
  return best;
}

/** Null if it cannot get at the target with anything that it has. */
export function courseAgainst(battle: Battle, me: Piece, target: Piece): Course | null {
  const { creature, repertoires } = me;
  const ranked = (repertoires[target.index] ??= repertoireOf(creature, target.creature));
  if (!me.site || !target.site) return keepsToItsWeapon(battle, me, target, ranked);
  const shot = creature.temper === "wary" ? bestOf(battle, me, target, ranked, "shooting") : null;
  return shot ?? bestOf(battle, me, target, ranked, "any");
}
