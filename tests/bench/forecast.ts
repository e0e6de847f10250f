import type { FoeKey } from "../../src/packs/foes.ts";
import { heldArms } from "../../src/rules/attack/arms.ts";
import type { Attack } from "../../src/rules/attack/exchange.ts";
import type { Encounter } from "../../src/rules/forecast/encounter.ts";
import { forecast } from "../../src/rules/forecast/forecast.ts";
import { attackOdds } from "../../src/rules/odds.ts";
import { encounterOf, foes, party } from "../../tools/threat/lineups.ts";

const GANG: FoeKey[] = ["captain", "bandit", "bandit", "bandit", "bandit", "slinger", "slinger"];
const FIGHTS = 10_000;
const SCALES = [1, 3, 10];
const ATTACKS_A_SIZE = 400_000;
const ROUNDS = 3;
/** Time is linear if an attack costs the same at every size, give or take the noise of the measurement. */
const LINEAR_SLACK = 1.5;
const FRAME_MS = 16;

/** The lesser of the clock and the CPU time: others' load inflates the first, and the compiler's threads the second. */
function timed<Result>(work: () => Result): { ms: number; result: Result } {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { ms: Math.min(performance.now() - clock, (user + system) / 1000), result };
}

function battle(scale: number): Encounter {
  return encounterOf(party(4 * scale), foes(Array.from({ length: scale }, () => GANG).flat()), 4);
}

function sixAgainstOne(): Attack {
  const [target] = foes(["blackKnight"]);
  if (!target) throw new Error("There is nobody to trade with.");
  // Advantage and help dice widen the spreads that have to be weighed.
  const attackers = foes(["captain", "bandit", "mercenary", "wolf", "boar", "bear"]).map((foe) => {
    const creature = { ...foe, fight: { ...foe.fight, help: [{ helper: "", turn: "" }] } };
    return { creature, arms: heldArms(creature), situation: { advantage: 1 } };
  });
  return { attackers, target, reply: "trade" };
}

export function benchForecast() {
  const trade = sixAgainstOne();
  const odds = timed(() => attackOdds(trade));
  const mapless = timed(() => forecast(battle(1), { fights: FIGHTS }));
  const perAttack = SCALES.map((scale) => ({ scale, micros: Infinity }));
  // The sizes take turns and each keeps its best, so that a busy spell of the machine does not fall on one alone.
  for (let round = 0; round < ROUNDS; round++) {
    for (const size of perAttack) {
      const { ms, result } = timed(() => forecast(battle(size.scale), { effort: ATTACKS_A_SIZE }));
      size.micros = Math.min(size.micros, (1000 * ms) / result.attacks);
    }
  }
  const smallest = perAttack[0]?.micros ?? 0;
  return [
    { measure: "Forecast: 10,000 of 4 against 7, without a map", value: mapless.ms / 1000, unit: "s", target: null },
    ...perAttack.map(({ scale, micros }) => ({
      measure: `Forecast: time per attack, ${4 * scale} against ${7 * scale}`,
      value: micros,
      unit: "µs",
      target: scale === 1 ? null : LINEAR_SLACK * smallest,
    })),
    { measure: "Odds of a trade of six against one, first call", value: odds.ms, unit: "ms", target: FRAME_MS },
  ];
}
