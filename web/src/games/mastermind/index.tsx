import "./mastermind.css";
import { t } from "@lingui/core/macro";
import { lazily } from "../../ui/onDemand";
import type { GameEntry } from "../types";
import { Pegs } from "./Pegs";
import { roomLevels } from "./roomLevels";
import { STRANGER } from "./terms";

export const mastermind: GameEntry<"mastermind"> = {
  title: t({ message: "Mastermind", comment: "The name of a game" }),
  blurb: t`Crack the hidden row of pegs, alone or in a race of up to eight.`,
  path: "/play/mastermind",
  art: <Pegs code="RGBY" length={5} />,
  rules: (
    <ul>
      <li>{t`Work out a hidden row of pegs. A colour may appear more than once.`}</li>
      <li>{t`Each guess earns a solid mark for every peg that is in the right place.`}</li>
      <li>{t`It earns a ring for every other peg that would be right if you moved it.`}</li>
      <li>{t`In company, all attack the same code, one guess a round. Miss the clock and you are out.`}</li>
      <li>{t`On a keyboard, type the colours’ letters, Backspace to undo, and Enter to guess.`}</li>
    </ul>
  ),
  quick: () => ({ game: "mastermind" }),
  stranger: STRANGER,
  roomLevels,
  Setup: lazily("Setup", () => import("./Setup")),
  Review: lazily("Review", () => import("./Review"), null),
  Answer: ({ answer }) => <Pegs code={answer} />,
};
