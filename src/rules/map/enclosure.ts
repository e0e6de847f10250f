import type { Board, Place, Point, Wall } from "./board.ts";
import { isObstacle } from "./line-of-attack.ts";
import { apart, gapTo, sideOf } from "./segments.ts";
import { bodyOf } from "./walking.ts";

/** A point where walls end, with the walls that end there and the joints at their other ends. */
type Joint = { wall: Wall; other: Joint }[];

const isSolid = (wall: Wall): boolean =>
  wall.blocksMovement && wall.blocksSight === true && !wall.window && !wall.from && !isObstacle(wall);

function solidJoints({ walls }: Board): Joint[] {
  const joints = new Map<string, Joint>();
  const jointAt = ({ x, y }: Point): Joint => {
    const key = `${x} ${y}`;
    const joint = joints.get(key) ?? [];
    joints.set(key, joint);
    return joint;
  };
  for (const wall of walls.filter(isSolid)) {
    const [a, b] = [jointAt(wall.a), jointAt(wall.b)];
    a.push({ wall, other: b });
    b.push({ wall, other: a });
  }
  return [...joints.values()];
}

/** A wall with a loose end is part of no ring, and taking it away may leave the next one loose. */
function withoutLooseEnds(joints: readonly Joint[]): Joint[] {
  const toCheck = [...joints];
  for (let joint = toCheck.pop(); joint; joint = toCheck.pop()) {
    const [only] = joint;
    if (!only || joint.length > 1) continue;
    const back = only.other.findIndex(({ wall }) => wall === only.wall);
    joint.pop();
    only.other.splice(back, 1);
    toCheck.push(only.other);
  }
  return joints.filter((joint) => joint.length > 0);
}

const known = new WeakMap<Board, Joint[]>();

/** An end that lies on the line counts as to its right, so two walls that meet there are crossed once or not at all. */
const cuts = ({ a, b }: Wall, from: Point, to: Point): boolean =>
  sideOf(from, to, a) > 0 !== sideOf(from, to, b) > 0 && sideOf(a, b, from) !== sideOf(a, b, to);

/**
 * Whether solid walls, joined end to end, ring one creature off from the other, so that neither can walk to anywhere with
 * a line on the other. The straight line between them then cuts that ring an odd number of times. False proves nothing:
 * a wall may also end against the middle of another.
 */
export function isWalledOff(board: Board, one: Place, other: Place): boolean {
  const joints = known.get(board) ?? withoutLooseEnds(solidJoints(board));
  known.set(board, joints);
  if (joints.length === 0) return false;
  // Whoever stands on a wall, or astride it, is on both its sides.
  const rooms = [one, other].map((place) => {
    const { snapped, extent } = bodyOf(board, place);
    return { centre: snapped, radius: extent + apart(snapped, place) };
  });
  const isStoodOn = ({ a, b }: Wall): boolean => rooms.some(({ centre, radius }) => gapTo(a, b, centre) <= radius);

  /** For each joint, whether the walls followed to it were cut an odd number of times. Two ways that disagree make the ring. */
  const odd = new Map<Joint, boolean>();
  for (const first of joints) {
    if (odd.has(first)) continue;
    odd.set(first, false);
    const reached = [first];
    for (let joint = reached.pop(); joint; joint = reached.pop()) {
      for (const { wall, other: next } of joint) {
        if (isStoodOn(wall)) continue;
        const isOdd = odd.get(joint) !== cuts(wall, one, other);
        if (odd.get(next) === !isOdd) return true;
        if (!odd.has(next)) reached.push(next);
        odd.set(next, isOdd);
      }
    }
  }
  return false;
}
