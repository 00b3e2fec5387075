/** A member's phone during a round. */
import { t } from "@lingui/core/macro";
import type { LiveMatch, LiveRoom, Room } from "parlour-client";
import { useMatch } from "parlour-client/react";
import { useEffect } from "react";
import type { Match } from "../../api/types";
import { outcome } from "../../games/seats";
import { LiveBoard } from "../../matches/LiveBoard";
import { useTapGuard } from "../../matches/useTapGuard";
import { ConfirmButton } from "../../ui/Confirm";
import { Countdown } from "../../ui/Countdown";
import { useOnScreen } from "../../ui/useOnScreen";
import { useFocus } from "../useFocus";
import { NextRound, Title } from "./Between";
import { Review } from "./Review";

interface Props {
  live: LiveRoom;
  room: Room;
}

export function Round({ live, room, playing }: Props & { playing: LiveMatch }) {
  const { match } = useMatch(playing);
  const { round, rounds } = room;
  const open = match?.status === "playing";
  useEffect(() => void scrollTo(0, 0), []);
  const bar = (
    <div className="row spread bar">
      <Title>{t`Round ${round} of ${rounds}`}</Title>
      {open && room.deadline && <Countdown to={room.deadline} />}
      {open && (
        <ConfirmButton label={t`Give up`} yes={t`Yes, give up`} onYes={() => playing.resign()}>
          {t`Give up this round? You have only one try.`}
        </ConfirmButton>
      )}
    </div>
  );
  // The verdict waits for the round's end. The board goes, so that no neighbour copies from it.
  if (match?.result?.reason === "answered") {
    return (
      <div className="round">
        {bar}
        <Answered />
      </div>
    );
  }
  return (
    <div className="round">
      <LiveBoard live={playing} above={bar}>
        {match?.result && <Ending live={live} room={room} match={match} result={match.result} />}
      </LiveBoard>
    </div>
  );
}

function Answered() {
  return (
    <section className="felt pause">
      <h2 {...useFocus<HTMLHeadingElement>()}>
        {t({ message: "Your answer is in", comment: "It has been received" })}
      </h2>
      <p>{t`Wait for the round to end.`}</p>
    </section>
  );
}

type EndingProps = Props & { match: Match; result: NonNullable<Match["result"]> };

function Ending({ live, room, match, result }: EndingProps) {
  const shown = useOnScreen<HTMLElement>();
  // A tap meant for the board must not start the next round's clock.
  const guarding = useTapGuard(true);
  const won = result.winners.length > 0;
  const homework = room.pace === "own";
  const how = outcome(result, match);
  return (
    <>
      <section
        ref={shown}
        className={won ? "panel ending won" : "panel ending"}
        style={guarding ? { pointerEvents: "none" } : undefined}
      >
        <h2 {...useFocus<HTMLHeadingElement>()}>
          {won
            ? t({ message: "Solved", context: "one round" })
            : match.players[0]?.outcome === "lost"
              ? t`Not this time`
              : how}
        </h2>
        {homework ? <NextRound live={live} room={room} /> : <p>{t`Wait for the round to end.`}</p>}
      </section>
      {homework && room.round === room.rounds && <Review live={live} room={room} />}
    </>
  );
}
