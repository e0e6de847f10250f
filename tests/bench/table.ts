import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { call, hit, JIMENA, read, stageFight } from "../browser/referee/stage.ts";
import { chattyWorld } from "../browser/referee/worlds.ts";
import { loadDice, openTable } from "../support/index.ts";
import { median } from "./median.ts";
import { openFight, timeTurn } from "./turns.ts";

const WARM_UP = 10;
const TIMED = 60;
/** Lets one table finish drawing before the next is timed. */
const REST_MS = 100;

export async function benchWrites() {
  const table = await openTable({ foundry: 14, world: chattyWorld(2000) });
  try {
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player 1");
    const [goblin] = await stageFight(gm, { goblins: 98, armor: 8, keepChat: true });
    const cost = async (action) => {
      const before = table.server.writes.length;
      await action();
      await sleep(1000);
      return table.server.writes.length - before;
    };
    await loadDice(gm, hit(8, [8, 1]));
    const blow = await cost(() => call(player, "attack", JIMENA, goblin));
    const turn = await cost(() => call(player, "endTurn", JIMENA));
    await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await actor.update({ "system.reply": "ask" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Mail", type: "armor", system: { die: 8, maxDie: 8 } }]);
    }, JIMENA);
    // She is not trained in that armor, so she dodges with disadvantage.
    await loadDice(gm, hit(8, [8, 1]).toSpliced(1, 0, [20, 2]));
    const answered = await cost(async () => {
      const { card } = await call(gm, "attack", goblin, JIMENA, { force: true });
      await call(player, "reply", card, "dodge");
    });
    assert.deepEqual((await read(gm, JIMENA)).armor, [6], "The blow did not wear her armor");
    return [
      { measure: "Writes for one creature's turn change", value: turn, target: 2 },
      { measure: "Writes for a melee hit on an NPC that also wears its armor", value: blow, target: 4 },
      { measure: "The same on a character who is asked, and fails to dodge", value: answered },
    ];
  } finally {
    await table.close();
  }
}

/** The three tables take turns, so that whatever else the machine does falls on them alike. */
export async function benchTurns() {
  const fights = [];
  try {
    for (const size of [{ combatants: 10 }, { combatants: 100 }, { combatants: 10, messages: 2000 }])
      fights.push(await openFight(size));
    const times = fights.map(() => []);
    for (let turn = 0; turn < WARM_UP + TIMED; turn++) {
      for (const [index, fight] of fights.entries()) {
        times[index].push(await timeTurn(fight));
        await sleep(REST_MS);
      }
    }
    const [small, crowded, chatty] = times.map((list) => median(list.slice(WARM_UP)));
    return [
      { measure: "Turn change until every client has drawn it, 10 combatants", value: small, unit: "ms" },
      { measure: "The same with 100 combatants", value: crowded / small, unit: "×", target: 3 },
      { measure: "The same with 2,000 chat messages", value: chatty / small, unit: "×", target: 1.2 },
    ];
  } finally {
    for (const { table } of fights) await table.close();
  }
}

async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return usedSize;
}

export async function benchHeap() {
  const fight = await openFight({ combatants: 10 });
  try {
    const after = async (turns) => {
      for (let turn = 0; turn < turns; turn++) await timeTurn(fight);
      return Promise.all(fight.pages.map(heapOf));
    };
    const [early, late] = [await after(100), await after(900)];
    const growth = Math.max(...late.map((size, index) => size / early[index]));
    return [{ measure: "Heap after 1,000 turns against 100, worst client", value: growth, unit: "×", target: 1.2 }];
  } finally {
    await fight.table.close();
  }
}

/** Every script of the system that a page has fetched by the time it stands idle in the demo world. */
export async function benchStart() {
  const table = await openTable({ foundry: 14 });
  try {
    const sizes = [];
    for (const user of ["Gamemaster", "Player 1"]) {
      const page = await table.join(user);
      await sleep(2000);
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name, decodedBodySize }) => [name, decodedBodySize]),
      );
      const scripts = fetched.filter(([name]) => /\/systems\/.*\.js$/.test(name));
      sizes.push(scripts.reduce((sum, [, size]) => sum + size, 0));
    }
    const [gm, everyone] = sizes.map((size) => size / 1000);
    return [
      { measure: "JavaScript that everyone loads at start, minified", value: everyone, unit: "kB", target: 250 },
      { measure: "The same for a GM, who also loads the referee", value: gm, unit: "kB" },
    ];
  } finally {
    await table.close();
  }
}
