import "./minesweeper.css";
import { t } from "@lingui/core/macro";
import { lazily } from "../../ui/onDemand";
import type { GameEntry } from "../types";
import { face } from "./face";
import { roomLevels } from "./roomLevels";

export const minesweeper: GameEntry<"minesweeper"> = {
  title: t({ message: "Minesweeper", comment: "The name of a game" }),
  blurb: t`Read the numbers, flag the mines and clear the field.`,
  path: "/play/minesweeper",
  art: (
    <div className="patch">
      {[..."01R2HH0113RH0002HH"].map((cell, place) => (
        <span key={place} className="cell" data-cell={cell}>
          {face(cell)}
        </span>
      ))}
    </div>
  ),
  rules: (
    <ul>
      <li>{t`Open every cell that is not a mine. Your first dig is always safe.`}</li>
      <li>{t`A number counts the mines in the eight cells round it.`}</li>
      <li>{t`Right-click or hold a cell for a flag, and again for a question mark.`}</li>
      <li>{t`Press or hold a number that has all its flags to open its other neighbours.`}</li>
      <li>{t`On a keyboard, arrows move, Enter digs, F flags and Q questions.`}</li>
    </ul>
  ),
  quick: () => ({ game: "minesweeper" }),
  roomLevels,
  Setup: lazily("Setup", () => import("./Setup")),
  Review: lazily("Review", () => import("./Review"), null),
};
