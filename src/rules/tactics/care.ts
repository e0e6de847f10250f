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
export const BADLY_HURT = 1 / 4;

export interface Cure {
  spell: Spell;
  patient: Piece;
  route: Route | null;
  /** Hit points that it can expect to give back, for each AP that the walk and the spell take. */
  rate: number;
}

function cureFor(battle: Battle, me: Piece, patient: Piece, spell: Spell): Cure | null {
  const { creature } = me;
  const arms = spellArms(spell);
  const far = patient !== me && whyNotFrom(arms, bearingFrom(battle, me.site, patient)) !== null;
  const route = far && mayWalk(me) ? routeTo(battle, me, patient, { within: arms.long, line: "any" }) : null;
  if (far && (!route || route.metres > farthest(creature))) return null;
  const ap = Math.max(1, spell.ap + (route ? fareFor(creature, route.metres).ap : 0));
  const rate = (checkOdds(spellPlan(creature), battle.dc) * meanOf(spell.healing)(0)) / ap;
  return rate > 0 ? { spell, patient, route, rate } : null;
}

/** The best cure for an ally who is down. Failing that, for one who is badly hurt, if it beats its rate of damage. */
export function chooseCure(battle: Battle, me: Piece, damageRate: number): Cure | null {
  const { creature, deeds } = me;
  if (creature.spells.length === 0) return null;
  const spells = creature.spells.filter(
    (spell) =>
      spell.kind === "effect" &&
      spell.healing !== "" &&
      canCast(creature, spell, deeds) &&
      !withId(creature.powers, spell.id),
  );
  if (spells.length === 0) return null;
  const bestFor = (needs: (patient: Piece) => boolean, least: number): Cure | null => {
    let best: Cure | null = null;
    for (const patient of friendsOf(battle, me)) {
      if (!needs(patient) || patient.creature.hp.max === 0 || (patient.aside && patient !== me)) continue;
      for (const spell of spells) {
        const cure = cureFor(battle, me, patient, spell);
        if (cure && cure.rate > (best?.rate ?? least)) best = cure;
      }
    }
    return best;
  };
  return (
    bestFor((patient) => isDown(patient.creature), 0) ??
    bestFor(({ creature: { hp } }) => hp.value <= BADLY_HURT * hp.max, damageRate)
  );
}
