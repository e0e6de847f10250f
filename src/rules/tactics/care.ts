import { spellArms } from "../attack/arms.ts";
import { whyNotFrom } from "../attack/reach.ts";
import { spellPlan } from "../checks.ts";
import { isDown } from "../conditions.ts";
import { withId, type Spell } from "../creature.ts";
import { fareFor } from "../movement.ts";
import { checkOdds, meanOf } from "../odds.ts";
import { farthest } from "../preparation.ts";
import { bearingFrom, friendsOf, type Battle, type Piece } from "./battle.ts";
import type { Route } from "./atlas.ts";
import { canCast } from "./repertoire.ts";
import { mayWalk, routeTo } from "./routes.ts";

/** At this share of its hit points, an ally is worth healing before it falls. */
const BADLY_HURT = 1 / 4;

export const isBadlyHurt = ({ creature: { hp } }: Piece): boolean => hp.value <= BADLY_HURT * hp.max;

export interface Cure {
  spell: Spell;
  patient: Piece;
  route: Route | null;
  /** Hit points that it can expect to give back, for each AP that the walk and the spell take. */
  rate: number;
}

/** `healing` is what one casting can be expected to give back. */
function cureFor(battle: Battle, me: Piece, patient: Piece, spell: Spell, healing: number): Cure | null {
  const { creature } = me;
  const arms = spellArms(spell);
  const far = patient !== me && whyNotFrom(arms, bearingFrom(battle, me.site, patient)) !== null;
  const route = far && mayWalk(me) ? routeTo(battle, me, patient, { within: arms.long, line: "any" }) : null;
  if (far && (!route || route.metres > farthest(creature))) return null;
  const ap = Math.max(1, spell.ap + (route ? fareFor(creature, route.metres).ap : 0));
  return { spell, patient, route, rate: healing / ap };
}

/** The cure whose rate is highest, and above `least`. */
function bestCure(battle: Battle, me: Piece, spells: Spell[], patients: Piece[], least: number): Cure | null {
  if (patients.length === 0) return null;
  const chance = checkOdds(spellPlan(me.creature), battle.dc);
  const castings = spells.map((spell) => ({ spell, healing: chance * meanOf(spell.healing)(0) }));
  let best: Cure | null = null;
  for (const patient of patients) {
    for (const { spell, healing } of castings) {
      const toBeat: number = best?.rate ?? least;
      // A walk only lowers the rate, so none is sought for a cure that would lose without it.
      const cure = healing / Math.max(1, spell.ap) > toBeat ? cureFor(battle, me, patient, spell, healing) : null;
      if (cure && cure.rate > toBeat) best = cure;
    }
  }
  return best;
}

const hasFallen = ({ creature }: Piece): boolean => isDown(creature);

/** The best cure for an ally who is down. Failing that, for one who is badly hurt, if it beats its rate of damage. */
export function chooseCure(battle: Battle, me: Piece, damageRate: number): Cure | null {
  const { creature, deeds } = me;
  const spells = creature.spells.filter(
    (spell) =>
      spell.kind === "effect" &&
      spell.healing !== "" &&
      canCast(creature, spell, deeds) &&
      !withId(creature.powers, spell.id),
  );
  if (spells.length === 0) return null;
  const patients = friendsOf(battle, me).filter(
    (one) => (isBadlyHurt(one) || hasFallen(one)) && one.creature.hp.max > 0 && (!one.aside || one === me),
  );
  return (
    bestCure(battle, me, spells, patients.filter(hasFallen), 0) ??
    bestCure(battle, me, spells, patients.filter(isBadlyHurt), damageRate)
  );
}
