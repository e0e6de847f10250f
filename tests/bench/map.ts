import { prepareField } from "../../src/rules/forecast/field.ts";
import { seededDice } from "../../src/rules/forecast/seeded.ts";
import { COVER_PRESETS } from "../../src/rules/gear.ts";
import type { Board, Place } from "../../src/rules/map/board.ts";
import { lineOfAttack } from "../../src/rules/map/line-of-attack.ts";
import { findPath, type Path } from "../../src/rules/map/paths.ts";
import { foresee } from "../../src/rules/tactics/foresee.ts";
import { chance } from "../../tools/content/art/scenery.ts";
import { encounterOf, FOE_KEYS, foes, party } from "../../tools/threat/lineups.ts";
import { at, boardWith, wall } from "../map/boards.ts";

const SIDE = 100;
const WALLS = 2000;
const TOKENS = 50;
const MORE_WALLS = 10;
const COVER_MS = 1;
const PATH_MS = 8;
const PLAN_MS = 16;
const TURN_METRES = 12;
const BOW_METRES = 45;
const ROUNDS = 4;

/** Nothing reaches or sees this square, so a search for it has to exhaust the map. */
const CELL = at(50, 50);
const CELL_WALLS = [wall(50, 50, 51, 50), wall(51, 50, 51, 51), wall(51, 51, 50, 51), wall(50, 51, 50, 50)];

function battlefield(count: number): { board: Board; tokens: Place[] } {
  const roll = chance(12);
  const line = (): number => Math.floor(roll(0, SIDE));
  const tokens = Array.from({ length: TOKENS }, () => at(line(), line()));
  const walls = Array.from({ length: count - CELL_WALLS.length }, (_, index) => {
    const [x, y, length] = [line(), line(), Math.ceil(roll(0, 2))];
    const covers = index % 5 ? [] : COVER_PRESETS.lowWall;
    return index % 2 ? wall(x, y, x + length, y, { covers }) : wall(x, y, x, y + length, { covers });
  });
  return { board: boardWith([...walls, ...CELL_WALLS], {}, 1.5, SIDE), tokens };
}

/** The lesser of the clock and the CPU time: others' load inflates the first, and the compiler's threads the second. */
function msEach(tokens: Place[], work: (token: Place, index: number) => unknown): number {
  tokens.forEach(work);
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  for (let round = 0; round < ROUNDS; round++) tokens.forEach(work);
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - clock, (user + system) / 1000) / (ROUNDS * tokens.length);
}

function measure(count: number) {
  const { board, tokens } = battlefield(count);
  const foeOf = (index: number): Place => tokens[(index + 1) % TOKENS] ?? CELL;
  const search = (mover: Place, target: Place, within: number, limit = Infinity, on = board): Path | null =>
    findPath(on, mover, { target, within }, { limit, enemies: tokens.filter((token) => token !== mover) });
  const gridless: Board = { ...board, grid: { ...board.grid, kind: "gridless" } };
  const few = tokens.slice(0, 5);
  return {
    cover: msEach(tokens, (token) => tokens.map((target) => lineOfAttack(board, token, target))) / TOKENS,
    path: msEach(tokens, (token, index) => search(token, foeOf(index), 1.5)),
    failure: msEach(tokens, (token) => search(token, CELL, 1.5)),
    shot: msEach(tokens, (token) => search(token, CELL, BOW_METRES, TURN_METRES)),
    endlessShot: msEach(few, (token) => search(token, CELL, BOW_METRES)),
    gridless: msEach(tokens, (token, index) => search(token, foeOf(index), 1.5, Infinity, gridless)),
    fresh: msEach(tokens, (token, index) => search(token, foeOf(index), 1.5, Infinity, { ...board })),
    freshFailure: msEach(few, (token) => search(token, CELL, 1.5, Infinity, { ...board })),
  };
}

/** Each creature's plan for a whole turn, with nothing remembered but the board. The first are characters, the rest any foe. */
function plans(board: Board, tokens: Place[], characters: number): number[] {
  const keys = Array.from({ length: tokens.length - characters }, (_, index) => FOE_KEYS[index % FOE_KEYS.length]);
  const sides = [party(characters), foes(keys)];
  const places = Object.fromEntries(sides.flat().map(({ id }, index) => [id, tokens[index]]));
  const encounter = { ...encounterOf(sides[0], sides[1], 4), map: { board, places, bystanders: [] } };
  return tokens.map((token, index) => {
    const fields = Array.from({ length: ROUNDS + 1 }, () => prepareField(encounter, seededDice(1)));
    return msEach([token], () => {
      const field = fields.pop();
      Object.assign(field.fighters[index].creature.turn, { key: "1", counted: true, acting: true });
      foresee(field, [field.fighters[index]]);
    });
  });
}

/** Four characters have shut themselves in a hut, so no foe has a way to them. Its walls may `overshoot` its corners. */
function siegePlans(board: Board, tokens: Place[], overshoot: number): number[] {
  const [from, to] = [51 - overshoot, 53 + overshoot];
  const hut = [51, 53].flatMap((line) => [wall(from, line, to, line), wall(line, from, line, to)]);
  const inside = [at(51, 51), at(52, 51), at(51, 52), at(52, 52)];
  const places = [...inside, ...tokens.slice(0, FOE_KEYS.length)];
  return plans({ ...board, walls: [...board.walls, ...hut] }, places, inside.length).slice(inside.length);
}

export function benchMap() {
  const { board, tokens } = battlefield(WALLS);
  const planned = plans(board, tokens, TOKENS / 2);
  const usual = measure(WALLS);
  const walled = measure(MORE_WALLS * WALLS);
  const row = (what: string, value: number, target: number | null, unit = "ms") => ({
    measure: `Map: ${what}`,
    value,
    unit,
    target,
  });
  const growth = (what: string, key: keyof typeof usual) =>
    row(`${what}, with ten times the walls`, walled[key] / usual[key], MORE_WALLS, "×");
  return [
    row("cover, on 100 by 100 squares with 2,000 walls", usual.cover, COVER_MS),
    row("a path to another of 50 tokens", usual.path, PATH_MS),
    row("the same without a grid", usual.gridless, PATH_MS),
    row("a search of the whole map that fails", usual.failure, PATH_MS),
    row("a search of 12 m for a line of attack that fails", usual.shot, PATH_MS),
    row("a search of the whole map for a line of attack that fails", usual.endlessShot, null),
    row("the first path after a wall changes", usual.fresh, PATH_MS),
    row("the first failed search of the whole map after a wall changes", usual.freshFailure, null),
    row("a plan for a whole turn, on average", planned.reduce((sum, ms) => sum + ms) / TOKENS, PLAN_MS),
    row("the slowest of the 50 plans", Math.max(...planned), PLAN_MS),
    row(
      "the slowest plan against four characters who are walled in",
      Math.max(...siegePlans(board, tokens, 0)),
      PLAN_MS,
    ),
    row("the same if those walls cross, and do not join end to end", Math.max(...siegePlans(board, tokens, 0.2)), null),
    growth("cover", "cover"),
    growth("a path", "path"),
    growth("the first path", "fresh"),
  ];
}
