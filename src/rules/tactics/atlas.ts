import { isBeyond } from "../attack/reach.ts";
import type { Place } from "../map/board.ts";
import { distance, isWithin } from "../map/distance.ts";
import { isWalledOff } from "../map/enclosure.ts";
import { lineOfAttack } from "../map/line-of-attack.ts";
import { crosses, overlap } from "../map/overlap.ts";
import { findPath, type Path } from "../map/paths.ts";
import type { Ground, Site } from "./ground.ts";
import { isClear, opennessOf } from "./openness.ts";

/*
 * Creatures hardly ever stand twice in just the same way, but most of them are in nobody's way. So a route is first
 * sought on the empty map. If someone spoils it, it is sought again with that one obstacle added, and so on until nobody
 * does. Every such answer is kept, and serves again wherever the others stand.
 */

export interface Route extends Path {
  readonly end: Site;
}

/** What a place must offer. */
export interface Wish {
  /** Metres from the target, and the most that it may take to walk there. */
  within: number;
  limit: number;
  /** On a `clear` line to the target, walls cover less than half of it. `covered` is that, from behind cover. */
  line: "none" | "any" | "clear" | "covered";
}

/** How someone can spoil a route: by standing at its end, anywhere on it, or within `ARMS_LENGTH` of its end. */
export const [TAKES, BARS, THREATENS] = [0, 1, 2] as const;
const HINDRANCES = 3;

export interface Obstacle {
  readonly site: Site;
  readonly how: typeof TAKES | typeof BARS | typeof THREATENS;
}

/** In metres. */
export const ARMS_LENGTH = 3;

interface Question extends Wish {
  from: Site;
  to: Site;
}

interface Answer {
  readonly question: Question;
  /** The obstacles that it allows for. */
  readonly heeded: readonly Obstacle[];
  readonly route: Route | null;
  /** For each obstacle met so far, the answer that heeds it too, or null if it does not spoil this one. */
  readonly next: Map<number, Answer | null>;
}

/** Beyond so many answers all are dropped, so that a long forecast on a large map keeps within its memory. */
const MOST_KEPT = 100_000;

/** The answers on the empty map, by the sites that they lead from and to. */
const atlases = new WeakMap<Ground, { kept: number; roots: Map<Site, Answer[]>[] }>();

function seek(ground: Ground, question: Question, heeded: readonly Obstacle[]): Answer {
  const { board } = ground;
  const { from, to, within, limit, line } = question;
  const sites = (wanted: Obstacle["how"]): Site[] => heeded.filter(({ how }) => how === wanted).map(({ site }) => site);
  const threats = sites(THREATENS);
  const accepts = (place: Place): boolean => {
    if (threats.some((foe) => isWithin(distance(board, place, foe), ARMS_LENGTH))) return false;
    if (line === "none") return true;
    if (line === "covered" && opennessOf(lineOfAttack(board, to, place)) === 1) return false;
    const shot = lineOfAttack(board, place, to);
    return line === "any" ? !shot.blocked : isClear(shot);
  };
  // A search that fails has to try every place within its limit.
  const hopeless =
    line !== "none" && heeded.length === 0 && ground.bearing(from, to).line?.blocked && isWalledOff(board, from, to);
  const way = { limit, enemies: sites(BARS), others: sites(TAKES) };
  const path = hopeless ? null : findPath(board, from, { target: to, within, accepts }, way);
  const route = path && { places: path.places, metres: path.metres, end: ground.siteAt(path.places.at(-1) ?? from) };
  const atlas = atlases.get(ground);
  if (atlas && ++atlas.kept > MOST_KEPT) atlases.delete(ground);
  return { question, heeded, route, next: new Map() };
}

function spoils(ground: Ground, { site, how }: Obstacle, { question, heeded, route }: Answer): boolean {
  if (!route || heeded.some((known) => known.site === site && known.how === how)) return false;
  if (how === THREATENS) return !isBeyond(ground.bearing(route.end, site), ARMS_LENGTH);
  return overlap(ground.board, route.end, site) || (how === BARS && crosses(ground.board, question.from, route, site));
}

/** The answer that also heeds the first of the obstacles to spoil this one, or null if none does. */
function improved(ground: Ground, answer: Answer, obstacles: readonly Obstacle[]): Answer | null {
  for (const obstacle of obstacles) {
    const key = obstacle.site.id * HINDRANCES + obstacle.how;
    let better = answer.next.get(key);
    if (better === undefined) {
      better = spoils(ground, obstacle, answer) ? seek(ground, answer.question, [...answer.heeded, obstacle]) : null;
      answer.next.set(key, better);
    }
    if (better) return better;
  }
  return null;
}

function onEmptyMap(ground: Ground, from: Site, to: Site, { within, limit, line }: Wish): Answer {
  let atlas = atlases.get(ground);
  if (!atlas) atlases.set(ground, (atlas = { kept: 0, roots: [] }));
  const byTarget = (atlas.roots[from.id] ??= new Map<Site, Answer[]>());
  const answers = byTarget.get(to) ?? [];
  for (const answer of answers) {
    const { question } = answer;
    if (question.within === within && question.limit === limit && question.line === line) return answer;
  }
  const answer = seek(ground, { from, to, within, limit, line }, []);
  byTarget.set(to, [...answers, answer]);
  return answer;
}

/** The cheapest route to a place that meets the wish. Null if there is none, or if `from` meets it already. */
export function findRoute(ground: Ground, from: Site, to: Site, wish: Wish, obstacles: () => Obstacle[]): Route | null {
  let answer = onEmptyMap(ground, from, to, wish);
  const met = answer.route ? obstacles() : [];
  for (let next: Answer | null = answer; next; next = next.route && improved(ground, next, met)) answer = next;
  return answer.route?.places.length ? answer.route : null;
}
