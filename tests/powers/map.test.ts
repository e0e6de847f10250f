import { describe, expect, test } from "vitest";
import { prepareField } from "../../src/rules/forecast/field.ts";
import { forecast } from "../../src/rules/forecast/forecast.ts";
import { seededDice } from "../../src/rules/forecast/seeded.ts";
import { areaOf, catches, whyNotThere } from "../../src/rules/map/area.ts";
import { chooseMove } from "../../src/rules/tactics/choose.ts";
import { ignoredBy } from "../../src/rules/tactics/powers.ts";
import { encounter, fighter, spell } from "../forecast/lineups.ts";
import { at, boardWith, wall } from "../map/boards.ts";
import { effect, power } from "../rules/fixtures.ts";

/** The squares of a board of 7 by 5 that an area covers. Its user stands at the left, in the middle row. */
function picture(shape, size, point, walls = []) {
  const board = boardWith(walls);
  const area = areaOf(board, shape, size, at(0, 2), point);
  const row = (y) => Array.from({ length: 7 }, (_, x) => (catches(board, area, at(x, y)) ? "#" : ".")).join("");
  return [0, 1, 2, 3, 4].map(row).join(" ");
}

describe("an area", () => {
  test.each([
    ["circle", 1.5, at(4, 2), "....... ...###. ...###. ...###. ......."],
    ["cone", 3, at(5, 2), "..#.... .##.... .##.... .##.... ..#...."],
    ["line", 6, at(1, 2), "....... ....... .####.. ....... ......."],
  ])("that is a %s covers its squares", (shape, size, point, squares) => {
    expect(picture(shape, size, point)).toBe(squares);
  });

  test("stops at a wall that blocks sight, and not at an obstacle", () => {
    const across = (more) => picture("circle", 1.5, at(4, 2), [wall(5, 0, 5, 9, more)]).split(" ")[2];
    expect([across({}), across({ covers: ["torso"] })]).toEqual(["...##..", "...###."]);
  });

  test("catches a large creature by any of its squares, also without a grid", () => {
    for (const kind of ["squares", "gridless"]) {
      const board = boardWith([], { kind });
      const area = areaOf(board, "line", 9, at(0, 2), at(5, 2));
      expect([at(3, 1, 2), at(3, 0, 2)].map((place) => catches(board, area, place))).toEqual([true, false]);
    }
  });

  test("cannot be put out of range, or behind a wall", () => {
    const [board, user] = [boardWith([wall(0, 4, 9, 4)]), at(0, 2)];
    const why = (point) => whyNotThere(board, areaOf(board, "circle", 3, user, point), user, 6)?.code;
    expect([at(4, 2), at(5, 2), at(1, 5)].map(why)).toEqual([undefined, "beyondPower", "blocked"]);
  });
});

describe("tactics", () => {
  const blast = power([effect("pierce", { formula: "3d6" })], { target: "circle", size: 1.5, range: 12, ap: 2 });
  const potion = power([effect("heal", { formula: "2d6" })], { range: 1.5 });

  /** Each is `[id, column, row, fields]`, and the first foe acts. */
  function move(foes, party, { neutrals = [], named = "" } = {}) {
    const side = (all) => all.map(([id, , , fields]) => fighter(id, 20, fields));
    const places = Object.fromEntries([...foes, ...party].map(([id, column, row]) => [id, at(column, row)]));
    const map = { board: boardWith(), places, bystanders: [] };
    const field = prepareField(encounter(side(party), side(foes), { map }), seededDice(1));
    Object.assign(field.enemies[0].creature.turn, { key: "1", counted: true, acting: true });
    for (const id of neutrals) field.byId.get(id).neutral = true;
    field.enemies[0].named = field.byId.get(named) ?? null;
    const chosen = chooseMove(field, field.enemies[0]);
    return chosen.caught?.map(({ creature }) => creature.id).join() ?? chosen.kind;
  }

  test("keep a neutral's powers for the target that the GM names", () => {
    const foes = [
      ["x", 0, 0, { powers: [blast] }],
      ["y", 9, 9],
    ];
    const party = [
      ["a", 3, 0],
      ["b", 6, 6],
      ["c", 7, 6],
    ];
    const moves = [{}, { neutrals: ["x"] }, { neutrals: ["x"], named: "a" }].map((how) => move(foes, party, how));
    expect(moves).toEqual(["b,c", "end", "a"]);
  });

  test.each([
    ["a power", { powers: [potion] }, "y"],
    ["a spell", { spells: [spell("cure", { kind: "effect", healing: "2d6" })] }, "act"],
  ])("heal with %s only within the neutrals, or within their enemies", (_, healer, heals) => {
    const foes = [
      ["x", 0, 0, healer],
      ["y", 1, 0, { hp: { value: 0, max: 20 } }],
    ];
    const healed = (neutrals) => move(foes, [["a", 9, 9]], { neutrals }) === heals;
    expect([[], ["x"], ["y"], ["x", "y"]].map(healed)).toEqual([true, false, false, true]);
  });

  test("put an area where it takes most foes, and never on a friend for one foe", () => {
    const mage = ["mage", 0, 0, { powers: [blast] }];
    expect(
      move(
        [mage],
        [
          ["lone", 3, 0],
          ["a", 6, 6],
          ["b", 7, 6],
        ],
      ),
    ).toBe("a,b");
    expect(move([mage, ["friend", 4, 0]], [["lone", 3, 0]])).toBe("walk");
  });

  test("give a potion to whoever is down, and drink none unhurt", () => {
    const carrier = ["carrier", 0, 0, { powers: [potion] }];
    const foe = [["foe", 0, 1]];
    expect(move([carrier, ["friend", 1, 0, { hp: { value: 0, max: 20 } }]], foe)).toBe("friend");
    expect(move([carrier], foe)).toBe("attack");
  });

  test("name what they never use", () => {
    const powers = [blast, power([effect("modifier", { bonus: 1 })], { id: "cry", name: "War cry" })];
    const spells = [spell("Gale", { kind: "effect", condition: "prone" })];
    expect(ignoredBy(fighter("x", 1, { powers, spells }))).toEqual(["Gale", "War cry"]);
  });

  test.each([
    ["an area that costs nothing", { ...blast, ap: 0 }],
    ["regeneration", power([effect("heal", { formula: "2d6" })], { trigger: "turnEnd", target: "self" })],
    ["venom", power([effect("drain", { formula: "2d6" })], { trigger: "hit" })],
  ])("make %s tell in a forecast", (_, given) => {
    const won = (powers) =>
      forecast(encounter([fighter("hero", 30)], [fighter("foe", 30, { powers })]), { fights: 200 }).won;
    expect(won([given])).toBeLessThan(0.6 * won([]));
  });
});
