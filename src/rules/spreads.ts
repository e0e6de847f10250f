import { HELP_DIE, net, type Plan, type Score } from "./d20.ts";
import { remembered } from "./remembered.ts";

/** Each value with its chance. */
export type Spread = Map<number, number>;

export function addChance(spread: Spread, value: number, chance: number): void {
  spread.set(value, (spread.get(value) ?? 0) + chance);
}

export function die(faces: number): Spread {
  return new Map(Array.from({ length: faces }, (_, index) => [index + 1, 1 / faces]));
}

/** The chances of the sums of dice, from the least sum up. A running window keeps the largest formulas quick. */
export function sumSpread(dice: readonly { sign: number; count: number; faces: number }[], flat: number): Spread {
  let least = flat;
  let chances = Float64Array.of(1);
  for (const { sign, count, faces } of dice) {
    for (let rolled = 0; rolled < count; rolled++) {
      least += sign > 0 ? 1 : -faces;
      const next = new Float64Array(chances.length + faces - 1);
      let window = 0;
      for (let index = 0; index < next.length; index++) {
        if (index < chances.length) window += chances[index] ?? 0;
        if (index >= faces) window -= chances[index - faces] ?? 0;
        next[index] = window / faces;
      }
      chances = next;
    }
  }
  return new Map(Array.from(chances, (chance, index) => [least + index, chance]));
}

/** The best of one more throw than there are advantages, or the worst. The values must rise. */
export function keptOf(spread: Spread, advantage: number): Spread {
  if (advantage === 0) return spread;
  const throws = 1 + Math.abs(advantage);
  let passed = 0;
  const worstFirst = advantage > 0 ? [...spread] : [...spread].reverse();
  const kept: Spread = new Map();
  for (const [value, chance] of worstFirst) {
    kept.set(value, (passed + chance) ** throws - passed ** throws);
    passed += chance;
  }
  return kept;
}

export function chanceThat(spread: Spread, holds: (value: number) => boolean): number {
  let total = 0;
  // Before it is compiled, `for…of` makes a pair for each entry, and the first odds of a trade must fit in a frame.
  spread.forEach((chance, value) => {
    if (holds(value)) total += chance;
  });
  return total;
}

/** Every way that a d20 roll can fall. */
export type Scores = readonly (Score & { chance: number })[];

const scoresOf = remembered((advantage: number, helpDice: number, bonus: number): Scores => {
  const naturals = keptOf(die(20), advantage);
  const extras = [...sumSpread([{ sign: 1, count: helpDice, faces: HELP_DIE }], bonus)];
  return [...naturals].flatMap(([natural, p]) =>
    extras.map(([extra, q]) => ({ natural, total: natural + extra, chance: p * q })),
  );
});

/** Plans that roll alike get the very same list, so what is worked out from one can be remembered. */
export const scores = (plan: Plan): Scores => scoresOf(net(plan.advantages), plan.helpDice, net(plan.bonuses));
