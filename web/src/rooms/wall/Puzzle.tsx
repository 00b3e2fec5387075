/** The wall during a round. */
import { t } from "@lingui/core/macro";
import type { Room } from "parlour-client";
import { frameClass, useEntry } from "../../games/catalogue";
import { StillBoard } from "../../games/StillBoard";
import { CHOICE_LETTERS, ChoiceMark } from "../../ui/choices";
import { asked, langOf } from "../rounds";
import { Fit } from "./Fit";

export function Puzzle({ room }: { room: Room }) {
  if (room.game === "quiz") return <Question room={room} />;
  return room.puzzle ? <Untouched room={room} /> : <OnDevices game={room.game} />;
}

function Question({ room }: { room: Room }) {
  const { question, choices } = asked(room);
  return (
    <div className={choices ? "rows two-three" : "rows"}>
      <Fit most={choices ? 4.5 : 6.5} className="sheet">
        <p className="wall-question" dir="auto" lang={langOf(room)}>
          {question}
        </p>
        {!choices && <p className="aside-line">{t`Type your answer.`}</p>}
      </Fit>
      {choices && (
        <Fit most={choices.length > 4 ? 2.9 : 3.8}>
          <ul className="wall-choices" aria-label={t`Choices`}>
            {choices.map((choice, index) => (
              <li key={index} className={`choice-${index}`}>
                <span className="mark">
                  <ChoiceMark index={index} />
                  {CHOICE_LETTERS[index]}
                </span>
                <bdi lang={langOf(room)}>{choice}</bdi>
              </li>
            ))}
          </ul>
        </Fit>
      )}
    </div>
  );
}

/** The game's own board, as someone with no seat would see it before any move. */
function Untouched({ room: { id, game, config, puzzle } }: { room: Room }) {
  return (
    <Fit most={3.2}>
      <h3 className="quiet">{useEntry(game)?.title}</h3>
      <div className={frameClass(game)}>
        <StillBoard match={{ roomId: id, game, config, view: puzzle }} />
      </div>
    </Fit>
  );
}

/** For a game that has no public view. */
function OnDevices({ game }: { game: string }) {
  return (
    <Fit most={5}>
      <h3>{useEntry(game)?.title}</h3>
      <p className="quiet">{t`The puzzle is on your own screen.`}</p>
    </Fit>
  );
}
