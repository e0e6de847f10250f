import { formatNumber, language, plural, say, t } from "../../i18n.ts";
import { marginOf, roundBy, type Loss, type Tally } from "../../rules/forecast/tally.ts";
import { verdictOf } from "../../rules/forecast/verdict.ts";
import { percent } from "../odds.ts";

const MAX_BARS = 12;
const LOSS_ICONS = { armor: "fa-shield-halved", supply: "fa-location-arrow", thrown: "fa-hand" };
/** An item that loses less than this on average is not worth a line. */
const SLIGHT = 0.05;
/** Fewer fights than this cannot tell an easy one from a hard one. */
const FIGHTS_TO_JUDGE = 50;

export function formatCount(count: number): string {
  return count.toLocaleString(language());
}

/** A sample proves no certainty, so this keeps from 0 and 100, and the smaller the sample the farther. */
function estimate(count: number, fights: number): string {
  const doubt = 1 / (fights + 2);
  return percent(Math.min(1 - doubt, Math.max(doubt, count / fights)));
}

function chartView(tally: Tally) {
  const decided = tally.won + tally.lost;
  if (decided === 0) return null;
  const first = roundBy(tally, 0.002);
  const last = roundBy(tally, 0.998);
  const span = Math.ceil((last - first + 1) / MAX_BARS);
  const bars: { label: string; share: number }[] = [];
  for (let from = first; from <= last; from += span) {
    const fights = tally.rounds.slice(from - 1, from - 1 + span).reduce((total, more) => total + more, 0);
    bars.push({ label: span === 1 ? String(from) : `${from}–${from + span - 1}`, share: fights / decided });
  }
  const tallest = Math.max(...bars.map(({ share }) => share));
  const [low, high] = [roundBy(tally, 0.1), roundBy(tally, 0.9)];
  return {
    summary: low === high ? plural("TYD.forecast.rounds.exact", low) : t("TYD.forecast.rounds.range", { low, high }),
    bars: bars.map(({ label, share }) => ({
      label,
      value: percent(share),
      height: Math.round((100 * share) / tallest),
      spoken: t("TYD.forecast.rounds.bar", { round: label, chance: percent(share) }),
    })),
  };
}

function lossView({ kind, name, start, lost, gone }: Loss, fights: number) {
  const mean = formatNumber(Math.round((10 * lost) / fights) / 10);
  return {
    icon: `fa-solid ${LOSS_ICONS[kind]}`,
    name: kind === "thrown" ? `${say(name)} ×${start}` : `${say(name)} d${start}`,
    text: t(`TYD.forecast.loss.${kind}`, { mean, chance: estimate(gone, fights) }),
  };
}

export function reportView(tally: Tally) {
  const { fights, won, lost, undecided } = tally;
  const points = Math.ceil(1000 * marginOf(won, fights)) / 10;
  const verdict = undecided > won + lost ? "undecided" : fights >= FIGHTS_TO_JUDGE && verdictOf(won / fights);
  return {
    win: estimate(won, fights),
    margin: t("TYD.forecast.margin", { points }),
    verdict: verdict && t(`TYD.forecast.verdict.${verdict}`),
    facts: [
      { label: t("TYD.forecast.lose"), value: estimate(lost, fights) },
      ...(undecided > 0 ? [{ label: t("TYD.forecast.undecided"), value: estimate(undecided, fights) }] : []),
      { label: t("TYD.forecast.starts"), value: estimate(tally.partyStarted, fights) },
    ],
    stalls: undecided / fights >= 0.01,
    chart: chartView(tally),
    party: tally.party.map(({ name, fell, losses }) => ({
      name,
      down: estimate(fell, fights),
      width: Math.round((100 * fell) / fights),
      losses: losses.filter((loss) => loss.lost / fights >= SLIGHT).map((loss) => lossView(loss, fights)),
    })),
  };
}
