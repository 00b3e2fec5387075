/** A member's phone before, between and after the rounds. */
import { plural, t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveRoom, Room } from "parlour-client";
import { useEffect } from "react";
import { parlour } from "../../api/client";
import { Form } from "../../ui/forms";
import { Loading, Problem } from "../../ui/Page";
import { figure, formatClock } from "../../ui/words";
import { NameField } from "../Join";
import { followRoomName } from "../names";
import { asked, dueTime, langOf, Revealed } from "../rounds";
import { Leaders, leaders, Teams } from "../Standings";
import { useFocus } from "../useFocus";
import { Given, Review } from "./Review";

type Member = Room["members"][number];

interface Props {
  live: LiveRoom;
  room: Room;
}

/** The heading of a new screen. It takes the focus, so that a screen reader says it. */
export function Title({ children }: { children: string }) {
  return (
    <>
      <title>{`${children} · Parlour`}</title>
      <h1 {...useFocus<HTMLHeadingElement>()}>{children}</h1>
    </>
  );
}

export function Between({ live, room, me }: Props & { me: Member | undefined }) {
  const { status, pace, round } = room;
  const closed = status === "closed";
  useEffect(() => void scrollTo(0, 0), []);
  if (room.playable) return <Loading error={null} />;
  return (
    <div className="stack">
      <Title>{room.title}</Title>
      {pace === "host" && round > 0 && <Verdict room={room} />}
      {(pace === "own" || !round) && (
        <section className="felt pause">
          <h2>
            {closed
              ? t`This room has closed`
              : t({
                  message: `You are in, ${{ name: me?.name }}`,
                  comment: "A pupil has joined the room",
                })}
          </h2>
          {!closed && pace === "own" && (
            <>
              <NextRound live={live} room={room} />
              <p>
                {t({
                  message: `This homework is due ${{ time: dueTime(room.closesAt) }}.`,
                  comment: "The time is such as: Mon 11 Jan, 16:00",
                })}
              </p>
            </>
          )}
        </section>
      )}
      {pace === "host" && (
        <p className="aside" role="status">
          {whatComesNext(room)}
        </p>
      )}
      {me && round > 0 && <Standing room={room} me={me} />}
      {round > 0 && (closed || pace === "own") && <Review live={live} room={room} />}
      {!round && !closed && !room.locked && room.names === "typed" && (
        <Rename key={me?.name} code={room.code} name={me?.name} />
      )}
    </div>
  );
}

function whatComesNext({ status, round, nextAt }: Room) {
  if (status === "closed") return t`The lesson is over.`;
  const next = round + 1;
  if (nextAt) return t`Round ${next} opens by itself. Keep this page open.`;
  return t`Keep this page open. Round ${next} opens when the host starts it.`;
}

/** How the round that has just ended went for me. */
function Verdict({ room }: { room: Room }) {
  const { round, rounds, result, answer } = room;
  const { question } = asked(room);
  const missed = result?.given
    ? t({ message: "Not this time", comment: "Kindly: the answer was wrong" })
    : t`You did not solve it`;
  return (
    <section className={result?.solved ? "felt pause right" : "felt pause"}>
      <p>{t`Round ${round} of ${rounds} is over.`}</p>
      {result && (
        <span className="tick" aria-hidden="true">
          {result.solved ? "✓" : "✕"}
        </span>
      )}
      <h2>
        {result
          ? result.solved
            ? t({ message: "You got it", comment: "The answer was right" })
            : missed
          : t`You did not play this round`}
      </h2>
      {question && (
        <p dir="auto" lang={langOf(room)}>
          {question}
        </p>
      )}
      {answer && <Revealed room={room} answer={answer} />}
      {result?.given && !result.solved && <Given room={room} given={result.given} />}
    </section>
  );
}

function Standing({ room, me }: { room: Room; me: Member }) {
  const places = room.status === "closed" ? leaders(room, 3) : [];
  const { solved } = me;
  if (!solved && !places.length) return null;
  return (
    <section className="panel stack">
      {solved > 0 && (
        <p>
          {plural(solved, { one: "You have solved # round.", other: "You have solved # rounds." })}{" "}
          {t({
            message: `Your place is ${{ rank: figure(me.rank) }} of ${{ size: figure(room.size) }}.`,
            comment: "A rank in the class",
          })}
        </p>
      )}
      {places.length > 0 && <Leaders unit={room.unit} places={places} />}
      {room.status === "closed" && <Teams room={room} />}
    </section>
  );
}

/** Homework goes on when the member says so. */
export function NextRound({ live, room: { round, rounds, seconds, playable } }: Props) {
  if (round === rounds)
    return <p>{t`You have played every round, and the host has your results.`}</p>;
  return (
    <>
      <button type="button" className="primary" disabled={playable} onClick={() => live.play()}>
        {t`Start round ${{ next: round + 1 }} of ${rounds}`}
      </button>
      {seconds && (
        <p>
          {t({
            message: `The clock starts at ${{ time: formatClock(seconds) }}, and runs even if you leave.`,
            comment: "A countdown, such as 1:30",
          })}
        </p>
      )}
    </>
  );
}

/** Joining again under another name renames a member who has not played. */
function Rename({ code, name }: { code: string; name: string | undefined }) {
  const rename = useMutation({
    mutationFn: (given: string) => parlour.joinRoom(code, given),
    onSuccess: (_, given) => followRoomName(name, given),
  });
  return (
    <details className="panel">
      <summary>{t`Change your name`}</summary>
      <Form
        className="stack"
        busy={rename.isPending}
        onSubmit={(field) => rename.mutate(field("name").trim())}
      >
        <NameField draft={`${code}/for/${name}`} name={name} />
        <button type="submit">{t`Save`}</button>
        <Problem error={rename.error} />
      </Form>
    </details>
  );
}
