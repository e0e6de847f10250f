import { expect, test, vi } from "vitest";
import { emptyTally } from "../../src/rules/forecast/tally.ts";
import { reportView } from "../../src/ui/forecast/report.ts";

vi.mock("../../src/data/settings.ts", () => ({}));
vi.mock("../../src/i18n.ts", () => ({ t: (key) => key.split(".").at(-1), plural: String, language: () => "en" }));

test("a few fights, all won, claim neither a near certainty nor a verdict", () => {
  const shown = (fights) => {
    const { win, verdict, facts } = reportView({ ...emptyTally([]), fights, won: fights, rounds: [fights] });
    return [win, facts[0].value, verdict];
  };
  expect(shown(10)).toEqual(["92%", "8%", false]);
  expect(shown(10_000)).toEqual([">99%", "<1%", "easy"]);
});
