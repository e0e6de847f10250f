import { ENEMY, type Team } from "../data/encounter.ts";
import { formatNumber, plural, say, t } from "../i18n.ts";
import { CRAFT_PREFIX } from "../rules/checks.ts";
import { craftText } from "../rules/crafts.ts";
import { ATTRIBUTES, isOneOf, NEUTRAL, PARTY, SKILLS } from "../rules/terms.ts";

export function checkLabel(check: string): string {
  if (check.startsWith(CRAFT_PREFIX)) return say(craftText(check.slice(CRAFT_PREFIX.length)));
  if (isOneOf(ATTRIBUTES, check)) return t(`TYD.attribute.${check}.name`);
  return isOneOf(SKILLS, check) ? t(`TYD.skill.${check}`) : t(`TYD.check.${check}`);
}

export function teamLabel({ id, name, number = 1 }: Team): string {
  const usual = t(`TYD.team.${isOneOf([PARTY, ENEMY, NEUTRAL], id) ? id : "other"}`);
  return name || (number > 1 ? `${usual} ${number}` : usual);
}

export const coinWords = (amount: number): string => plural("TYD.giving.coins", amount);

export const goodsWords = (name: string, count: number): string =>
  count === 1 ? name : `${name} ×${formatNumber(count)}`;
