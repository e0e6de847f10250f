import type { Board, Place, Point, Wall } from "./board.ts";
import { apart, gapTo, sideOf } from "./segments.ts";
import { bodyOf } from "./walking.ts";

/** A point where walls end, with the walls that end there and the joints at their other ends. */
type Joint = { wall: Wall; other: Joint }[];

const isSolid = ({ blocksMovement, blocksSight, window, from, covers }: Wall): boolean =>
  blocksMovement && blocksSight === true && !window && !from && covers.length === 0;

/** The joints of the solid walls, without the loose ends that can be part of no ring. */
function findJoints({ walls }: Board): Joint[] {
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
  const loose = [...joints.values()];
  for (const joint of loose) {
    const link = joint.length === 1 && joint.pop();
    if (!link) continue;
    const { wall, other } = link;
    other.splice(
      other.findIndex((back) => back.wall === wall),
      1,
    );
    loose.push(other);
  }
  return [...joints.values()].filter((joint) => joint.length > 0);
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
  const joints = known.get(board) ?? findJoints(board);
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
    const reached = odd.has(first) ? [] : [first];
    odd.set(first, odd.get(first) ?? false);
    for (const joint of reached) {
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
