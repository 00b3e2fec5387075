import "./quiz.css";
import { t } from "@lingui/core/macro";
import { ChoiceMark } from "../../ui/choices";
import { lazily } from "../../ui/onDemand";
import { starterIn } from "../starter";
import type { GameEntry } from "../types";

export const quiz: GameEntry<"quiz"> = {
  title: t({ message: "Quiz", comment: "The name of a game" }),
  blurb: t`Choose or type the answers. Any word list with hints is a quiz.`,
  path: "/play/quiz",
  art: (
    <div className="quiz-art">
      {[0, 1, 2, 3].map((index) => (
        <span key={index} className={`choice-${index}`}>
          <ChoiceMark index={index} />
        </span>
      ))}
    </div>
  ),
  rules: (
    <ul>
      <li>{t`You have one try at each question. Get more than half right to win.`}</li>
      <li>{t`If the time for a question runs out, it counts as wrong.`}</li>
      <li>{t`Tap a choice, or press its letter on a keyboard.`}</li>
      <li>{t`When you type, capitals, spaces and punctuation do not matter. Digits and signs do.`}</li>
      <li>{t`An accent matters if it makes a letter of the alphabet, as in the Spanish ñ.`}</li>
    </ul>
  ),
  quick: (_, packs) => ({ game: "quiz", config: { pack: starterIn(packs) } }),
  Setup: lazily("Setup", () => import("./Setup")),
  Review: lazily("Review", () => import("./Review"), null),
};
