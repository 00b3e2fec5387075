/** The screen for a projector. It shows only what the whole class may see. */
import "./wall.css";
import { plural, t } from "@lingui/core/macro";
import type { LiveRoom, Room } from "parlour-client";
import { useNow, useRoom } from "parlour-client/react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { parlour } from "../../api/client";
import { publicOrigin } from "../../ui/address";
import { Countdown } from "../../ui/Countdown";
import { OFFLINE } from "../../ui/explain";
import { Heading, Problem } from "../../ui/Page";
import { useFullScreen } from "../../ui/useFullScreen";
import { useTabState } from "../../ui/useTabState";
import { useWakeLock } from "../../ui/useWakeLock";
import { figure } from "../../ui/words";
import { dueTime } from "../rounds";
import { useBare } from "../useBare";
import { useFocus } from "../useFocus";
import { Invitation, Joined } from "./Lobby";
import { Menu } from "./Menu";
import { Puzzle } from "./Puzzle";
import { Finale, Reveal } from "./Results";
import { useClicker, useSettled } from "./useClicker";

type Scene = "lobby" | "homework" | "puzzle" | "answer" | "podium";

interface Props {
  live: LiveRoom;
  room: Room;
  /** The host's other links and buttons, for the menu. */
  children: ReactNode;
}

export function Wall({ live, room, children }: Props) {
  const { offline, error } = useRoom(live);
  const { scene, step, back } = useShow(live, room);
  const pause = usePause(live, room);
  const fullScreen = useFullScreen();
  const settled = useSettled(`${scene} ${room.round}`);
  const next = settled ? step?.act : undefined;
  const title = useFocus<HTMLHeadingElement>(`${scene} ${room.round} ${room.size}`);
  const address = `${new URL(publicOrigin()).host}/join/`;
  useBare();
  useWakeLock(room.pace === "host" && room.status !== "closed");
  useClicker({ next, back, pause: pause?.act, fullScreen: fullScreen?.act });

  return (
    <div className="wall">
      <div className="wall-top">
        <div>
          <Heading title={room.title} />
          <h2 {...title} aria-live="polite">
            {headline(scene, room)}
          </h2>
        </div>
        {scene === "puzzle" && room.deadline && <Countdown to={room.deadline} />}
        {scene === "homework" && room.closesAt && (
          <p className="due">
            {t({
              message: `Due ${{ time: dueTime(room.closesAt) }}`,
              comment: "Of homework. The time is such as: Mon 11 Jan, 16:00",
            })}
          </p>
        )}
        {room.status !== "closed" && (scene === "puzzle" || scene === "answer") && (
          <p className="corner">
            {room.locked ? t`The room is locked` : <span translate="no">{address}</span>}
            <span className="code">{room.code}</span>
          </p>
        )}
      </div>
      {(scene === "lobby" || scene === "homework") && (
        <div className="scene gathering">
          <Invitation room={room} />
          <Joined live={live} room={room} />
        </div>
      )}
      {scene === "puzzle" && <Puzzle key={room.round} room={room} />}
      {scene === "answer" && <Reveal room={room} />}
      {scene === "podium" && <Finale room={room} />}
      <div className="wall-bar">
        {scene === "answer" && room.nextAt ? (
          <NextIn at={room.nextAt} />
        ) : (
          <p className="news-line" role="status">
            {scene === "answer" && pause?.paused ? t`Paused` : news(scene, room)}
          </p>
        )}
        <Menu>{children}</Menu>
        {[fullScreen, pause].map(
          (tool, place) =>
            tool && (
              <button
                key={place}
                type="button"
                onClick={({ detail }) => {
                  tool.act();
                  // After a click, Space must move the lesson on and not press this again.
                  if (detail) title.ref.current?.focus();
                }}
              >
                {tool.label}
              </button>
            ),
        )}
        {step && (
          <button type="button" className="primary" aria-disabled={!settled} onClick={next}>
            {step.label}
          </button>
        )}
      </div>
      <Problem error={offline ? OFFLINE : error} />
    </div>
  );
}

/**
 * The scene, and the ways on and back. The room closes as its last round ends, but that round's
 * answer comes before the podium.
 */
function useShow(live: LiveRoom, { id, status, pace, round, rounds, autoNext, outcome }: Room) {
  const closed = status === "closed";
  const lastAnswer = closed && pace === "host" && round === rounds && outcome !== null;
  // The tab remembers, so that a reload does not give the podium away.
  const [answerSeen, setAnswerSeen] = useTabState(`podium/${id}`, closed);
  const remember = useEffectEvent(setAnswerSeen);
  useEffect(() => void (closed || remember(false)), [closed]);
  useEffect(() => {
    if (!lastAnswer || !autoNext) return;
    const timer = setTimeout(() => remember(true), autoNext * 1000);
    return () => clearTimeout(timer);
  }, [lastAnswer, autoNext]);

  const show = (scene: Scene, step?: { label: string; act: () => void }, back?: () => void) => ({
    scene,
    step,
    back,
  });
  if (lastAnswer && !answerSeen) {
    return show("answer", { label: t`Show the podium`, act: () => setAnswerSeen(true) });
  }
  if (closed) return show("podium", undefined, () => setAnswerSeen(false));
  if (pace === "own") return show("homework");
  if (status === "playing") {
    return show("puzzle", { label: t`End the round`, act: () => live.change({ endRound: round }) });
  }
  const start = { label: t`Start round ${{ next: round + 1 }}`, act: () => live.start(round + 1) };
  return show(round ? "answer" : "lobby", start);
}

/** The room forgets its wait when it is paused, so this tab remembers it. */
function usePause(live: LiveRoom, { id, status, autoNext }: Room) {
  const [earlier, remember] = useTabState<number | null>(`wait/${id}`, null);
  if (status === "closed" || status === "lobby" || !(autoNext || earlier)) return;
  function act() {
    if (autoNext) remember(autoNext);
    live.change({ autoNext: autoNext ? null : earlier });
  }
  // A round's own clock cannot be stopped.
  const pause =
    status === "playing" ? t`Pause after this round` : t({ message: "Pause", comment: "A button" });
  return {
    paused: !autoNext,
    label: autoNext ? pause : t({ message: "Resume", comment: "A button: go on after a pause" }),
    act,
  };
}

function NextIn({ at }: { at: string }) {
  const left = Math.max(0, Math.ceil((Date.parse(at) - useNow(parlour, 200)) / 1000));
  return (
    <p className="news-line" role="timer">
      {plural(left, { one: "Next round in # second", other: "Next round in # seconds" })}
    </p>
  );
}

function headline(scene: Scene, { round, rounds }: Room) {
  if (scene === "lobby") return t`Join the room`;
  if (scene === "homework") {
    return plural(rounds, { one: "Homework: # round", other: "Homework: # rounds" });
  }
  return scene === "podium" ? t`Final results` : t`Round ${round} of ${rounds}`;
}

function news(scene: Scene, { game, size, doneCount: pupils, outcome }: Room) {
  const all = figure(size);
  if (scene === "puzzle" && game === "quiz") {
    return plural(pupils, { one: `# of ${all} answered`, other: `# of ${all} answered` });
  }
  if (scene === "answer") {
    if (!outcome?.played) return "";
    return plural({ pupils: outcome.solved }, { one: "# got it right", other: "# got it right" });
  }
  if (scene === "podium") return size ? t`Thank you for playing` : "";
  if (scene === "puzzle" || (scene === "homework" && size)) {
    return plural(pupils, { one: `# of ${all} finished`, other: `# of ${all} finished` });
  }
  return plural({ pupils: size }, { one: "# joined", other: "# joined" });
}
