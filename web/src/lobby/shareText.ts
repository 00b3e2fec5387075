/** The server's text to share is English. This gives it in the page's language. */

import { t } from "@lingui/core/macro";
import { coins, seconds } from "../ui/words";

// What the bundled games say, before any squares. A package's own words are left as they are.
const OUTCOMES: [RegExp, (found: string) => string][] = [
  [/^solved$/, () => t({ message: "solved", comment: "A daily puzzle, in a text to share" })],
  [
    /^not solved$/,
    () => t({ message: "not solved", comment: "A daily puzzle, in a text to share" }),
  ],
  [
    /^solved in ([\d/]+)$/,
    (guesses) => t({ message: `solved in ${guesses}`, comment: "{guesses} is such as 4 or 4/10" }),
  ],
  [/^solved for (\d+)$/, (spent) => t`solved for ${{ coins: coins(+spent) }}`],
  [
    /^cleared in ([\d.]+) s$/,
    (taken) =>
      t({ message: `cleared in ${{ time: seconds(1000 * +taken) }}`, comment: "A minefield" }),
  ],
  [
    /^(\d+)% cleared$/,
    (percent) => t({ message: `${percent}% cleared`, comment: "Of a minefield" }),
  ],
];

export function shareText(text: string, title: string) {
  const [, day, told = "", squares] = /^.* (\S+)\n([\s\S]*?)( [🟩⬜💥]+)?$/u.exec(text) ?? [];
  const [pattern, words] = OUTCOMES.find(([pattern]) => pattern.test(told)) ?? [];
  const said = words?.(pattern?.exec(told)?.[1] ?? "") ?? told;
  return `Parlour · ${title} · ${day}\n${said}${squares ?? ""}`;
}
