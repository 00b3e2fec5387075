import "./phrase.css";
import { t } from "@lingui/core/macro";
import { lazily } from "../../ui/onDemand";
import { starterInsteadOf } from "../starter";
import type { GameEntry } from "../types";
import { useStakes } from "./stakes";
import { Tiles } from "./Tiles";

export const phrase: GameEntry<"phrase"> = {
  title: t({ message: "Guess the phrase", comment: "The name of a game" }),
  blurb: t`Buy letters against the clock, then name the whole phrase.`,
  path: "/game",
  art: (
    <Tiles
      text={t({
        message: "PH_AS_",
        comment: "A picture: your word for PHRASE, with _ for two of its letters",
      })}
    />
  ),
  rules: <Rules />,
  quick(me, packs) {
    const pack = !me.coins && starterInsteadOf("demo", packs);
    if (pack) return { game: "phrase", config: { pack, practice: true } };
    return { game: "phrase", config: me.coins === 0 ? { pack: "demo" } : {} };
  },
  Setup: lazily("Setup", () => import("./Setup")),
};

function Rules() {
  const { reward, penalty } = useStakes();
  return (
    <ul>
      <li>{t`Find the hidden phrase before the clock runs out. A win pays ${reward}.`}</li>
      <li>{t`Common letters cost more, and one that is not there costs double.`}</li>
      <li>{t`You may try only one vowel, hit or miss.`}</li>
      <li>{t`Guessing the phrase is free. Capitals and punctuation do not matter, nor do accents, unless the letter has a key of its own.`}</li>
      <li>{t`Running out of time costs ${penalty}. Giving up costs nothing more.`}</li>
      <li>{t`The demo and practice are the same game without the coins, on a clock that you set.`}</li>
    </ul>
  );
}
