import { expect, test } from "vitest";
import { seededDice } from "../../src/rules/forecast/seeded.ts";
import { isWalledOff } from "../../src/rules/map/enclosure.ts";
import { findPath } from "../../src/rules/map/paths.ts";
import { at, boardWith, wall } from "./boards.ts";

const ring = (corners, last = {}) =>
  corners.map((corner, index) => wall(...corner, ...corners[(index + 1) % corners.length], index === 0 ? last : {}));
const hut = (door = {}) =>
  ring(
    [
      [3, 3],
      [6, 3],
      [6, 6],
      [3, 6],
    ],
    door,
  );

test("a shut room walls off those inside from those outside, also along a line through its corners", () => {
  const board = boardWith([...hut(), wall(6, 6, 9, 6), wall(9, 6, 9, 8)]);
  expect([at(0, 4), at(0, 0), at(8, 8), at(7, 2, 2)].map((outside) => isWalledOff(board, outside, at(4, 4)))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(isWalledOff(board, at(3, 3), at(5, 5))).toBe(false);
  expect(isWalledOff(board, at(0, 0), at(8, 8))).toBe(false);
  expect(isWalledOff(board, at(2, 3, 2), at(5, 5))).toBe(false);
});

test.each([
  ["a window", { window: [0, 200] }],
  ["a curtain", { blocksMovement: false }],
  ["a grating", { blocksSight: false }],
  ["a hedge", { blocksSight: "limited" }],
  ["a one-way wall", { from: "left" }],
  ["an obstacle", { covers: ["torso"] }],
])("%s in the ring leaves it open", (_, door) => {
  expect(isWalledOff(boardWith(hut(door)), at(0, 4), at(4, 4))).toBe(false);
});

test("on random maps, no search finds a line on a creature that is walled off", () => {
  let walledOff = 0;
  for (let seed = 1; seed <= 1000; seed++) {
    const dice = seededDice(seed);
    const below = (count) => dice("luck", "", count, 1)[0] - 1;
    const polygon = () => ring(Array.from({ length: 3 + below(4) }, () => [below(21) / 2, below(21) / 2]));
    const kind = ["squares", "squares", "hexRows", "gridless"][below(4)];
    const board = boardWith([...polygon(), ...polygon()], { kind });
    const place = () => at(below(9) + (below(4) ? 0 : below(10) / 10), below(9), below(5) ? 1 : 2);
    const [mover, target] = [place(), place()];
    if (!isWalledOff(board, mover, target)) continue;
    walledOff += 1;
    expect(findPath(board, mover, { target, within: Infinity }), `seed ${seed}`).toBeNull();
  }
  expect(walledOff).toBeGreaterThan(100);
});
