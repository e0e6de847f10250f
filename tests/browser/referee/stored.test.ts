import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { beforeAll, describe, expect, test } from "vitest";
import { loadDice, openTable, reload } from "../../support/index.ts";
import { bothOr } from "../../support/versions.ts";
import saved from "../../worlds/v1-mid-fight.json";
import withPowers from "../../worlds/v1-powers.json";
import { call, JIMENA, read } from "./stage.ts";

const BANDIT = "Scene.sceneFord0000000.Token.tokenBandit00001";
const OPEN_CARD = saved.messages.find(({ system }) => system.status === "open")._id;
const withoutSettings = ({ settings: _settings, ...world }) => world;

test.each([13, 14])("v%i opens a world saved in mid-fight unchanged, and the fight goes on", async (foundry) => {
  const table = await openTable({ foundry, world: saved });
  const before = table.server.snapshot();
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await call(player, "undo", "nothing");
  expect(withoutSettings(table.server.snapshot())).toEqual(withoutSettings(before));

  expect(await read(player, BANDIT)).toMatchObject({ hp: 3, armor: [0], statuses: ["prone"] });
  const { round, turns, delayed } = await player.evaluate(() => ({
    round: game.combat.round,
    turns: game.combat.turns.map(({ id }) => id),
    delayed: game.combat.system.order.members.filter(({ delayed }) => delayed).map(({ id }) => id),
  }));
  expect([round, delayed]).toEqual([1, ["fightsJimena0000"]]);
  expect(turns).toEqual(saved.combats[0].system.order.slots.flatMap(({ members }) => members));

  const { hp } = await read(player, JIMENA);
  await loadDice(gm, [[20, 2]]);
  expect((await call(player, "reply", OPEN_CARD, "dodge")).ok).toBe(true);
  expect((await call(gm, "undo", OPEN_CARD)).ok).toBe(true);
  expect((await read(player, JIMENA)).hp).toBe(hp);
  await gm.evaluate(() => game.combat.previousTurn().then(() => true));
  expect(await gm.evaluate(() => game.combat.combatant.id)).toBe("fightsJimena0000");
});

test("a malformed item is named and left intact, the rest load, and a second opening changes nothing", async () => {
  const table = await openTable({ foundry: 13, dataDir: await brokenWorld() });
  table.allowError(/abc|damage/);
  const before = table.server.snapshot();
  const gm = await table.join("Gamemaster");
  await gm.getByText("“Cursed blade” (itemCursed000000) could not be read").waitFor();
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.size, JIMENA)).toBe(
    saved.actors.find(isJimena).items.length,
  );
  await call(gm, "heal", JIMENA, 1);
  await reload(gm);
  await call(gm, "undo", "nothing");
  expect(table.server.snapshot().actors.find(isJimena).items).toEqual(before.actors.find(isJimena).items);
});

const isJimena = ({ _id }) => `Actor.${_id}` === JIMENA;

/** On disk, as the server would not let such an item be created. */
async function brokenWorld() {
  const world = structuredClone(saved);
  const { items } = world.actors.find(isJimena);
  const sword = items.find(({ type }) => type === "weapon");
  items.push({ ...sword, _id: "itemCursed000000", name: "Cursed blade", system: { ...sword.system, damage: "abc" } });
  const folder = await mkdtemp(`${tmpdir()}/world-`);
  await writeFile(`${folder}/world.json`, JSON.stringify(world));
  return folder;
}

test("a world from a newer version gets a warning and is not rewritten", async () => {
  const world = structuredClone(saved);
  world.settings.find(({ key }) => key === "toma-y-daca.dataVersion").value = "2";
  const table = await openTable({ foundry: 14, world });
  const gm = await table.join("Gamemaster");
  await gm.getByText("saved by a newer version").waitFor();
  expect((await call(gm, "reply", OPEN_CARD, "dodge")).code).toBe("newerWorld");
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "system.hp.value": 1 })
        .then(() => true),
    JIMENA,
  );
  expect(table.server.writes).toEqual([]);
});

describe("an imported actor", () => {
  let table, gm;
  beforeAll(async () => {
    table = await openTable({ foundry: 14 });
    gm = await table.join("Gamemaster");
  });

  const archer = (system, weapon) => ({
    name: "Archer",
    type: "npc",
    system,
    items: [{ name: "Bow", type: "weapon", system: weapon }],
  });
  const imported = (json) =>
    gm.evaluate(async (json) => {
      ui.notifications.clear();
      const actor = await Actor.create({ name: "Blank", type: "npc" });
      await actor.importFromJSON(json);
      return {
        name: actor.name,
        system: actor.toObject().system,
        items: actor.items.map((item) => item.toObject().system),
      };
    }, json);

  test("typed as people type gives the same actor as the clean form", async () => {
    const clean = archer(
      { attributes: { str: -1, agi: 2 }, money: 1.5, reply: "trade" },
      { damage: "1d8+2", range: { normal: 1.5 }, held: true },
    );
    const typed = archer(
      { attributes: { str: "−1", agi: "+2" }, money: "1,5", reply: " Trade" },
      { damage: " D8 + 2 ", range: { normal: "1,5 m" }, held: "sí" },
    );
    const result = await imported(JSON.stringify(clean));
    expect(result.items[0].damage).toBe("1d8+2");
    expect(await imported(`\ufeff${JSON.stringify(typed, null, 2).replaceAll("\n", "\r\n")}`)).toEqual(result);
  });

  test.each([
    [JSON.stringify(archer({ hp: { max: "abc" } }, {})), "Archer, Maximum hit points: “abc”"],
    [JSON.stringify(archer({ hitDc: "" }, {})), "Archer, Hit DC: It cannot be empty"],
    [JSON.stringify(archer({}, { damage: "999999d999999" })), "Bow, Damage: A formula can have up to 100 dice"],
    [JSON.stringify(archer({ version: 2 }, {})), "comes from a newer version"],
    [JSON.stringify({ name: "Bow", type: "weapon" }), "does not describe a document of type “NPC”"],
    ['{"name": ', "not valid JSON"],
  ])("%#: is refused with a message that names the field, and the old actor stays", async (json, message) => {
    expect((await imported(json)).name).toBe("Blank");
    await gm.getByText(message).waitFor();
  });
});

test.each(bothOr(13))(
  "v%i opens a world with powers, a gift and a request unchanged, and they go on",
  async (foundry) => {
    // The language that it was saved in, as the referee names the icons of timed effects in its own.
    const table = await openTable({ foundry, world: withPowers, language: "es" });
    const before = table.server.snapshot();
    const gm = await table.join("Gamemaster");
    await call(gm, "undo", "nothing");
    expect(withoutSettings(table.server.snapshot())).toEqual(withoutSettings(before));

    const cardOf = (type) => withPowers.messages.findLast((message) => message.type === type)._id;
    const pots = () =>
      gm.evaluate(() =>
        ["Zaida", "Jimena"].map(
          (name) =>
            game.actors.find((actor) => actor.name.startsWith(name)).items.getName("Alcancía de nafta")?.system
              .quantity,
        ),
      );
    const burning = () => gm.evaluate((uuid) => fromUuidSync(uuid).actor.system.lasting.length, BANDIT);
    expect([await pots(), await burning()]).toEqual([[1, 1], 1]);
    await gm.evaluate(() => ui.chat.activate());
    await gm.locator(`#chat [data-message-id="${cardOf("power")}"] [data-resist]`).click();
    await gm.locator(`#chat [data-message-id="${cardOf("power")}"] [data-status="done"]`).waitFor();
    for (const type of ["request", "action", "power"])
      expect((await call(gm, "undo", cardOf(type), { force: true })).ok).toBe(true);
    expect([await pots(), await burning()]).toEqual([[3, undefined], 0]);
  },
);
