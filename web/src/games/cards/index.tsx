import "./cards.css";
import { t } from "@lingui/core/macro";
import { lazily } from "../../ui/onDemand";
import type { GameEntry } from "../types";
import { Card } from "./Card";
import { SHORTEST_TURN, STRANGER } from "./terms";

export const cards: GameEntry<"cards"> = {
  title: t({ message: "Card duel", comment: "The name of a game" }),
  blurb: t`Take turns at one deck. The first with four rising cards wins.`,
  path: "/play/cards",
  art: (
    <div className="fan">
      <Card rank={3} suit="clubs" />
      <Card rank={7} suit="hearts" />
      <Card rank={10} suit="spades" />
      <Card rank={13} suit="diamonds" />
    </div>
  ),
  rules: (
    <ul>
      <li>{t`Two players take turns to pick a card: one that lies face up, or one drawn blind.`}</li>
      <li>{t`A card higher than your last adds to your run. Any other starts a new run.`}</li>
      <li>{t`A run of four wins. Aces are low, kings are high, and suits do not count.`}</li>
      <li>{t`Miss the turn clock and you lose. An empty deck is a draw.`}</li>
    </ul>
  ),
  stranger: STRANGER,
  quick: () => ({ game: "cards", bots: 1 }),
  // The house may set a shorter turn than a player may ask for.
  again: ({ config: { turnSeconds, ...rest } }) =>
    turnSeconds < SHORTEST_TURN ? rest : { ...rest, turnSeconds },
  Setup: lazily("Setup", () => import("./Setup")),
};
