/** What the wall and a phone can tell of a round, whatever its game. */
import { Trans } from "@lingui/react/macro";
import type { Room } from "parlour-client";
import { useEntry } from "../games/catalogue";
import { date } from "../ui/words";

interface Asked {
  question?: string | null;
  choices?: string[] | null;
}

/** A quiz asks its question, and the phrase game its hint. Other games have no words to show. */
export function asked({ game, puzzle }: Room): Asked {
  if (game === "phrase") return { question: (puzzle as { hint?: string } | null)?.hint };
  return game === "quiz" && puzzle ? puzzle : {};
}

/** For the `lang` of a question or an answer. A game with no pack has the page's. */
export const langOf = ({ language }: Room) => language ?? undefined;

export function Answer({ room, answer }: { room: Room; answer: string }) {
  const Drawn = useEntry(room.game)?.Answer;
  return Drawn ? <Drawn answer={answer} /> : <bdi lang={langOf(room)}>{answer}</bdi>;
}

export const Revealed = ({ room, answer }: { room: Room; answer: string }) => (
  <p className="revealed">
    <Trans comment="The answer stands on a line of its own">
      <small>The answer was</small> <Answer room={room} answer={answer} />
    </Trans>
  </p>
);

/** Homework is due within a month, so the day needs no year. */
export const dueTime = (time: string) =>
  date(time, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
