/** A member's phone. It shows the lesson and nothing else. */
import "./phone.css";
import { t } from "@lingui/core/macro";
import type { LiveMatch, LiveRoom, Room } from "parlour-client";
import { useRoom } from "parlour-client/react";
import { Link } from "react-router";
import { OFFLINE } from "../../ui/explain";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Problem } from "../../ui/Page";
import { teamName } from "../Standings";
import { useBare } from "../useBare";
import { Between } from "./Between";
import { Round } from "./Round";

interface Props {
  live: LiveRoom;
  room: Room;
  match: LiveMatch | undefined;
}

export function Member({ live, room, match }: Props) {
  const { offline, error } = useRoom(live);
  const me = room.members.find(({ id }) => id === room.you);
  // A board tells of a lost connection itself, and knows what became of the last move.
  const onBoard = match && room.playable;
  useBare();
  return (
    <div className="lesson">
      <p className="me">
        <bdi translate="no">{me?.name}</bdi>
        {me?.team && <span className="tag won">{teamName(me.team)}</span>}
        {room.status === "closed" ? (
          <Link to="/rooms">{t`Leave`}</Link>
        ) : (
          <Link to={`/join/${room.code}?another`}>{t`Not you?`}</Link>
        )}
      </p>
      {match ? (
        <Round key={match.id} live={live} room={room} playing={match} />
      ) : (
        <Between key={`${room.status} ${room.round}`} live={live} room={room} me={me} />
      )}
      {!match && <LanguageSwitch />}
      {/* Last, so that it moves nothing from under a finger. */}
      <Problem error={offline && !onBoard ? OFFLINE : error} />
    </div>
  );
}
