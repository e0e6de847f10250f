import { whyNotTake } from "../actions.ts";
import { isBeyond } from "../attack/reach.ts";
import { isDown } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import { sum } from "../dice.ts";
import { areaOf, catches, whyNotThere } from "../map/area.ts";
import type { Point } from "../map/board.ts";
import { meanOf } from "../odds.ts";
import { powerOdds } from "../powers/odds.ts";
import { isAroundUser, isHostile, reachOf, ROLLED_KINDS, SHAPES, type Power, type Shape } from "../powers/power.ts";
import { lastingKey, withAttributesOf } from "../powers/resolve.ts";
import { remembered } from "../remembered.ts";
import { isOneOf, LIMITS, type Text } from "../terms.ts";
import { bearingFrom, foesOf, friendsOf, isFairGame, isInSight, type Battle, type Move, type Piece } from "./battle.ts";
import { isBadlyHurt } from "./care.ts";

/** Harm to its own side counts this many times, and so does healing whoever is down. */
const DEAR = 3;
/** The most turns of an effect that it counts on. */
const TURNS_AHEAD = 3;
/** Without a map, an area is taken to catch so many foes and no friend. */
const CAUGHT_OFF_MAP = 2;

/** Tactics weigh hit points and nothing else. */
const isWeighed = ({ trigger, effects }: Power): boolean =>
  trigger === "used" && effects.some(({ kind }) => isOneOf(ROLLED_KINDS, kind));

/** The powers and spells that a creature never chooses by itself. */
export function ignoredBy({ powers, spells, ap }: Creature): Text[] {
  const plain = spells.filter(
    ({ id, kind, healing }) => kind === "effect" && !healing && !powers.some((one) => one.id === id),
  );
  const unused = powers.filter((power) => power.trigger === "used" && (!isWeighed(power) || power.ap > ap.max));
  return [...plain, ...unused].map(({ name }) => name);
}

/** In hit points, for the user's side. */
function worthOn(battle: Battle, me: Piece, power: Power, piece: Piece): number {
  const { creature } = piece;
  const { hp, lasting } = creature;
  const { lands, damage } = powerOdds(me.creature, power, creature, battle.dc);
  const over = (wanted: string): number =>
    sum(
      power.effects.map(({ kind, formula, lasts, rounds }, index) => {
        if (kind !== wanted || lasting.some(({ key }) => key === lastingKey(power, index))) return 0;
        const turns =
          kind === "heal" || lasts === "turn" ? 1 : Math.min(TURNS_AHEAD, lasts === "rounds" ? rounds : Infinity);
        return lands * turns * meanOf(formula)(0);
      }),
    );
  const harm = Math.min(hp.value, damage + over("drain"));
  const healing = Math.min(hp.max - hp.value, over("heal") + (isDown(creature) ? 0 : over("regain")));
  const atPeace = (me.neutral || piece.neutral) && piece !== me.named;
  if (!friendsOf(battle, me).includes(piece)) return atPeace ? -harm : harm - healing;
  return healing * (isDown(creature) ? DEAR : isBadlyHurt(piece) ? 1 : 0) - DEAR * harm;
}

interface Option {
  caught: Piece[];
  /** Where an area is put, or pointed. */
  at: Point | null;
}

/** An area is tried on each of those it is meant for. */
function placings(battle: Battle, me: Piece, power: Power, shape: Shape, meant: Piece[]): Option[] {
  const [board, user] = [battle.ground?.board, me.site];
  if (!board || !user) return [];
  const spares = (piece: Piece): boolean => piece === me && (shape !== "circle" || isAroundUser(power));
  const others = [...battle.party, ...battle.enemies].filter((piece) => !spares(piece));
  const points = isAroundUser(power) ? [null] : meant.flatMap(({ site }) => (site ? { x: site.x, y: site.y } : []));
  return points.flatMap((at) => {
    const area = areaOf(board, shape, power.size, user, at);
    if (whyNotThere(board, area, user, power.range)) return [];
    return {
      at: at ?? { x: user.x, y: user.y },
      caught: others.filter(({ site }) => site && catches(board, area, site)),
    };
  });
}

function optionsFor(battle: Battle, me: Piece, power: Power, worth: (piece: Piece) => number): Option[] {
  const { target } = power;
  if (target === "self") return [{ caught: [me], at: null }];
  const known = isHostile(power)
    ? foesOf(battle, me).filter((foe) => (me.named && isInSight(me.named) ? foe === me.named : isFairGame(foe)))
    : friendsOf(battle, me).filter((friend) => friend === me || !friend.aside);
  const meant = known.filter((piece) => {
    const bearing = piece === me ? {} : bearingFrom(battle, me.site, piece);
    return !isBeyond(bearing, reachOf(power)) && !bearing.line?.blocked && worth(piece) > 0;
  });
  if (meant.length === 0) return [];
  if (isOneOf(SHAPES, target) && me.site) return placings(battle, me, power, target, meant);
  const most = target === "one" ? 1 : target === "several" ? power.count : CAUGHT_OFF_MAP;
  const choices = isOneOf(SHAPES, target) ? meant.filter((piece) => piece !== me) : meant;
  return [{ caught: choices.sort((one, other) => worth(other) - worth(one)).slice(0, most), at: null }];
}

/** The use of a power from where it stands that is worth most for each AP, if that beats `rate`. */
export function choosePower(battle: Battle, me: Piece, rate: number): Move | null {
  const { creature, deeds } = me;
  let best: Move | null = null;
  for (const stored of creature.powers) {
    // One that costs nothing is used no more often than if it cost 1 AP, or the turn would never end.
    if (!isWeighed(stored) || stored.ap > creature.ap.value || (stored.ap === 0 && deeds >= creature.ap.max)) continue;
    if (whyNotTake("use", { creature, item: stored.id })) continue;
    const power = withAttributesOf(creature, stored);
    const worth = remembered((piece: Piece) => worthOn(battle, me, power, piece));
    for (const { caught, at } of optionsFor(battle, me, power, worth)) {
      const seen = caught.filter((piece) => piece === me || isInSight(piece) || isDown(piece.creature));
      const gain = sum(seen.map(worth)) / Math.max(1, power.ap);
      if (gain <= rate || caught.length > LIMITS.targets) continue;
      const target = seen.find((piece) => worth(piece) > 0) ?? null;
      [rate, best] = [gain, { kind: "act", action: "use", item: power.id, target, on: target, caught, at }];
    }
  }
  return best;
}
