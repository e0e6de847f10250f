import { expect, test } from "vitest";
import type { Exchange } from "../../src/rules/attack/exchange.ts";
import { freshFight, type Creature } from "../../src/rules/creature.ts";
import { whyNoFight, type Encounter } from "../../src/rules/forecast/encounter.ts";
import { forecast } from "../../src/rules/forecast/forecast.ts";
import { MAX_ROUNDS } from "../../src/rules/forecast/limits.ts";
import { arrows, bow, encounter, fighter, post, spell, table, weapon } from "./lineups.ts";

function exchangesOf(played: Encounter, fights = 1): Exchange[] {
  const exchanges: Exchange[] = [];
  forecast(played, { fights, watch: (exchange) => exchanges.push(exchange) });
  return exchanges.filter(({ kind }) => kind !== "counter");
}

const by = ({ rolls }: Exchange) => rolls[0]!.who;
const sources = ({ rolls }: Exchange) => rolls[0]!.roll.plan.advantages.map(({ source }) => source);

/** Who attacks, one letter an attack. */
const attackers = (played: Encounter, count: number) => exchangesOf(played).slice(0, count).map(by).join("");

/** The attacks of one creature that is left to beat a post for as long as a fight may last. */
function drill(fields: Partial<Creature>, more: Partial<Encounter> = {}): Exchange[] {
  return exchangesOf(encounter([fighter("a", 9999, fields)], [post("x")], more)).filter((made) => by(made) === "a");
}

const weaponsOf = (exchanges: Exchange[]) => exchanges.map(({ rolls }) => rolls[0]!.weapon);
const oneAp = { ap: { value: 1, max: 1 } };

test("an archer reloads for 1 AP from the inventory and 2 from the backpack, also across turns", () => {
  const endless = arrows(1e9);
  expect(drill({ weapons: [bow()], supplies: [endless] })).toHaveLength(2 * MAX_ROUNDS);
  const packed = { weapons: [bow()], supplies: [{ ...endless, stowage: "backpack" as const }] };
  expect(drill({ ...packed, ...oneAp })).toHaveLength(Math.floor(MAX_ROUNDS / 3));
});

test("an archer empties both quivers, and then draws the best other weapon", () => {
  const weapons = [bow(), weapon("knife", "1d4", { held: false }), weapon("axe", "1d10", { held: false })];
  const supplies = [arrows(4), arrows(4, { id: "spare", name: "spare" })];
  const made = drill({ weapons, supplies });
  expect([...new Set(weaponsOf(made))]).toEqual(["bow", "axe"]);
  expect(made.filter(({ ammo }) => ammo?.after === 0).map(({ ammo }) => ammo?.name)).toEqual(["arrows", "spare"]);
});

test("the last javelin leaves bare hands", () => {
  const javelins = weapon("javelin", "1d8", { kind: "thrown", quantity: 2 });
  expect(weaponsOf(drill({ weapons: [javelins] })).slice(0, 4)).toEqual(["javelin", "javelin", "", ""]);
  const { party } = forecast(encounter([fighter("a", 9999, { weapons: [javelins] })], [post("x")]), { fights: 3 });
  expect(party[0]?.losses).toMatchObject([{ kind: "thrown", lost: 6, gone: 3 }]);
});

test.each([{ disarm: true }, { condition: "prone" as const }])("a fumble with %o costs 1 AP to put right", (effect) => {
  const made = drill({}, { tables: { critical: table(), wound: table(), fumble: table(effect) } });
  const fumbles = made.slice(0, -1).filter(({ outcome }) => outcome === "fumble").length;
  expect(fumbles).toBeGreaterThan(5);
  expect(made).toHaveLength(4 * MAX_ROUNDS - fumbles);
  expect(new Set(weaponsOf(made))).toEqual(new Set(["sword"]));
  expect(made.flatMap(sources)).not.toContain("prone");
});

test("a spell is cast while it has uses, if it beats the weapon", () => {
  const spells = [spell("spark", { damage: "1d4" }), spell("blast", { damage: "6d6", uses: { value: 2, max: 3 } })];
  expect(weaponsOf(drill({ spells })).slice(0, 4)).toEqual(["blast", "blast", "sword", "sword"]);
});

test("a healer raises the fallen before attacking", () => {
  const cure = spell("cure", { kind: "effect", healing: "5", uses: { value: 1, max: 1 } });
  const party = [fighter("a", 9999, { spells: [cure] }), fighter("b", 9, { hp: { value: 0, max: 9 } })];
  const certain = { dc: -99, initiativeDc: -99 };
  expect(attackers(encounter(party, [post("x")], certain), 20)).toMatch(/^x*aax*bbbb/);
  expect(attackers(encounter(party, [post("x")], { ...certain, dc: 99 }), 40)).not.toContain("b");
});

test("groups, teams and spacing decide the order", () => {
  const slow = (id: string) => post(id, oneAp);
  const [a, b, w, x, y, z] = [slow("a"), slow("b"), slow("w"), slow("x"), slow("y"), slow("z")];
  const allies = { allies: [a, b], enemies: [{ team: "enemy", units: [[w], [x], [y], [z]] }] };
  expect(attackers(encounter([], [], allies), 6)).toBe("waxbyz");
  expect(attackers(encounter([], [], { ...allies, spacing: "even" }), 6)).toBe("wxayzb");
  const enemies = [
    { team: "wolves", units: [[z]] },
    { team: "enemy", units: [[w, y], [x]] },
  ];
  const teams = encounter([], [], { ...allies, enemies });
  expect(attackers(teams, 12)).toBe("zwyaxbzwyaxb");
  const foesHit = exchangesOf(teams, 10)
    .filter((made) => by(made) > "b")
    .map(({ target }) => target);
  expect(new Set(foesHit)).toEqual(new Set(["a", "b"]));
});

test("neutrals neither fight nor ambush, and need not fall for the party to win", () => {
  const keen = { attributes: { str: 9, agi: 9, per: 30, int: 0, cha: 0 } };
  const neutrals = { team: "neutral", units: [[fighter("n", 500, keen)]] };
  const enemies = [neutrals, { team: "enemy", units: [[post("x", { hp: { value: 5, max: 5 } })]] }];
  const played = encounter([fighter("a", 10)], [], { enemies, ambushers: "enemies" });
  const made = exchangesOf(played, 20);
  expect(new Set(made.map((one) => by(one) + one.target))).toEqual(new Set(["ax", "xa"]));
  expect(forecast(played, { fights: 20 }).won).toBe(20);
  expect(whyNoFight({ ...played, enemies: [neutrals] })).toBe("noEnemies");
});

test("a free attack comes first, and the Surprised lose round 1", () => {
  const leader = post("x", { fight: { ...freshFight(), free: "ambush" } });
  const played = encounter([post("a", { conditions: ["surprised"] })], [leader], { initiativeDc: 99 });
  const made = exchangesOf(played);
  expect(made.slice(0, 13).map(by).join("")).toBe("xxxxxxxxxaaaa");
  expect(made.slice(0, 6).map(sources)).toEqual([["ambush"], ...Array<string[]>(4).fill(["targetExposed"]), []]);
});

test("an ambush is rolled anew for each fight, by the keenest ambusher", () => {
  const keen = fighter("y", 1, { attributes: { str: 0, agi: 0, per: 3, int: 0, cha: 0 } });
  const played = encounter([fighter("a", 1, { passivePerception: 14 })], [fighter("x", 1), keen], {
    ambushers: "enemies",
  });
  const sprung = exchangesOf(played, 2000).filter((made) => sources(made).includes("ambush"));
  expect(new Set(sprung.map(by))).toEqual(new Set(["y"]));
  expect(sprung.length / 2000).toBeCloseTo(0.5, 1);
});

test("the optional rule gives each further attack of a turn a disadvantage", () => {
  const repeats = drill({}, { repeatPenalty: true }).map(
    ({ rolls }) => rolls[0]!.roll.plan.advantages.find(({ source }) => source === "repeatedAttack")?.value ?? 0,
  );
  expect(repeats.slice(0, 8)).toEqual([0, -1, -2, -3, 0, -1, -2, -3]);
});

test("a trade spends AP that the next turn then lacks", () => {
  const played = encounter([post("a", { reply: "trade" })], [post("x", oneAp)], { initiativeDc: 99 });
  expect(attackers(played, 8)).toBe("xaaaxaaa");
});

test("a party that gangs up has one target at a time", () => {
  const sides = (focusFire: boolean) =>
    encounter(
      ["a", "b", "c"].map((id) => post(id)),
      [..."uvwxyz"].map((id) => post(id)),
      { focusFire },
    );
  const targets = (played: Encounter) =>
    new Set(
      exchangesOf(played)
        .filter((made) => by(made) < "d")
        .map(({ target }) => target),
    );
  expect(targets(sides(true)).size).toBe(1);
  expect(targets(sides(false)).size).toBeGreaterThan(1);
});
