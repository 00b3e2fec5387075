/** The wall after a round, and after the last. */
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Room } from "parlour-client";
import type { CSSProperties, ReactNode } from "react";
import { CHOICE_LETTERS, ChoiceMark } from "../../ui/choices";
import { figure } from "../../ui/words";
import { asked, langOf, Revealed } from "../rounds";
import { Leaders, leaders, Podium, Teams } from "../Standings";
import { Fit } from "./Fit";

const TOP = 5;
const ON_THE_PODIUM = 3;
const COMMON_MISTAKES = 3;

export function Reveal({ room }: { room: Room }) {
  const { question, choices } = asked(room);
  const { answer } = room;
  const places = leaders(room, TOP);
  // After the last round, the standings would give the podium away.
  const ranked = room.status !== "closed" && places.length > 0;
  return (
    <div className={ranked ? "scene with-leaders" : "scene"}>
      <div className={choices ? "rows one-three" : "rows"}>
        <Fit most={choices ? 3 : 5} className="sheet">
          {question && (
            <p className={choices ? "wall-question" : "aside-line"} dir="auto" lang={langOf(room)}>
              {question}
            </p>
          )}
          {!choices && answer && <Revealed room={room} answer={answer} />}
          {!question && !answer && <p className="wall-question">{t`The round is over`}</p>}
        </Fit>
        <Fit most={2.7}>
          <ul className="tally" aria-label={t`How the class answered`}>
            {choices ? <ByChoice room={room} choices={choices} /> : <ByAnswer room={room} />}
          </ul>
        </Fit>
      </div>
      {ranked && (
        <Fit most={2.2} className="side">
          <h3>{t`In the lead`}</h3>
          <Leaders unit={room.unit} places={places} />
          <Teams room={room} />
        </Fit>
      )}
    </div>
  );
}

function ByChoice({ room, choices }: { room: Room; choices: string[] }) {
  return choices.map((choice, index) => {
    const count = room.outcome?.given.find(({ text }) => text === choice)?.count ?? 0;
    return (
      <Bar key={index} room={room} count={count} right={choice === room.answer}>
        <span className={`mark choice-${index}`}>
          <ChoiceMark index={index} />
          {CHOICE_LETTERS[index]}
        </span>
        <bdi lang={langOf(room)}>{choice}</bdi>
      </Bar>
    );
  });
}

function ByAnswer({ room }: { room: Room }) {
  const { played = 0, solved = 0, wrong = [] } = room.outcome ?? {};
  // The server has left out what is rude, what names a member, and any one member's own mistake.
  const mistakes = wrong.slice(0, COMMON_MISTAKES);
  const rest = mistakes.reduce((left, { count }) => left - count, played - solved);
  return (
    <>
      <Bar room={room} count={solved} right>
        <bdi>{t({ message: "Solved", context: "one round" })}</bdi>
      </Bar>
      {mistakes.map(({ text, count }) => (
        <Bar key={text} room={room} count={count}>
          <bdi>
            <Trans comment="A wrong answer, in your language’s quotation marks">
              “<span lang={langOf(room)}>{text}</span>”
            </Trans>
          </bdi>
        </Bar>
      ))}
      {rest > 0 && (
        <Bar room={room} count={rest}>
          <bdi>{mistakes.length ? t`Another answer, or none` : t`Not solved`}</bdi>
        </Bar>
      )}
    </>
  );
}

interface BarProps {
  room: Room;
  count: number;
  right?: boolean;
  children: ReactNode;
}

function Bar({ room, count, right, children }: BarProps) {
  const share = count / (room.outcome?.played || 1);
  return (
    <li className={right ? "right" : undefined}>
      {children}
      {right && (
        <b role="img" aria-label={t({ message: "Right", comment: "An answer is correct" })}>
          ✓
        </b>
      )}
      <b>{figure(count)}</b>
      <span className="portion" style={{ "--share": share } as CSSProperties} />
    </li>
  );
}

export function Finale({ room }: { room: Room }) {
  const places = leaders(room, ON_THE_PODIUM);
  if (!places.length) {
    return (
      <Fit most={3.5}>
        <p>{t`This room has closed.`}</p>
        <p className="quiet">{t`No round was solved, so there is no podium.`}</p>
      </Fit>
    );
  }
  return (
    <div className={room.teams ? "scene with-leaders" : "scene"}>
      <Fit most={3.3}>
        <Podium unit={room.unit} places={places} />
      </Fit>
      {room.teams && (
        <Fit most={2.4} className="side">
          <Teams room={room} />
        </Fit>
      )}
    </div>
  );
}
