import "./number.css";
import { t } from "@lingui/core/macro";
import { lazily } from "../../ui/onDemand";
import type { GameEntry } from "../types";
import { Bounds, Range } from "./Range";
import { roomLevels } from "./roomLevels";

export const number: GameEntry<"number"> = {
  title: t({ message: "Guess the number", comment: "The name of a game" }),
  blurb: t`Higher or lower? Corner the secret number in as few tries as you can.`,
  path: "/play/number",
  art: (
    <div>
      <Bounds low={38} high={74} />
      <Range low={38} high={74} max={100} />
    </div>
  ),
  rules: (
    <ul>
      <li>{t`The house thinks of a number from 1 to 100, or up to a limit that you choose.`}</li>
      <li>{t`After each guess you learn whether the number is higher or lower.`}</li>
      <li>{t`There is no clock. The fewer guesses, the better your score.`}</li>
    </ul>
  ),
  quick: () => ({ game: "number" }),
  roomLevels,
  Setup: lazily("Setup", () => import("./Setup")),
  Review: lazily("Review", () => import("./Review"), null),
};
