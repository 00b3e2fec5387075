import { t } from "@lingui/core/macro";
import type { Item } from "parlour-client";
import { Link } from "react-router";
import { parlour } from "../api/client";
import { useList } from "../api/queries";
import { useMe } from "../api/session";
import { useTitleOf } from "../games/catalogue";
import { CodeBox } from "../lobby/CodeBox";
import { Heading, Paged } from "../ui/Page";
import { when } from "../ui/words";

export function List() {
  const me = useMe().data;
  return (
    <div className="medium stack">
      <div className="row spread">
        <Heading
          title={t`Rooms`}
        >{t`A whole class plays the same puzzle, live or as homework.`}</Heading>
        <Link className="button primary" to="/rooms/new">
          {t`Host a room`}
        </Link>
      </div>
      <div className="panel">
        <CodeBox />
      </div>
      {me && <Mine />}
    </div>
  );
}

function Mine() {
  const titleOf = useTitleOf();
  const list = useList(["mine", "rooms"], (cursor) =>
    parlour.page("GET /v2/rooms", { query: { cursor } }),
  );
  return (
    <Paged list={list} empty={t`The rooms that you host or join will be here.`}>
      <ul className="panel matches rooms">
        {list.items.map((room) => (
          <li key={room.id}>
            <Link to={`/rooms/${room.id}`}>
              <span>
                <b translate="no">{room.title}</b>
                <small>
                  {myPart(titleOf(room.game), room.host)} · {when(room.createdAt)}
                </small>
              </span>
              <span className={room.status === "closed" ? "tag" : "tag open"}>{stage(room)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Paged>
  );
}

const myPart = (game: string, host: boolean) =>
  host
    ? t({ message: `${game}, hosted`, comment: "In a list of rooms: you are its host" })
    : t({ message: `${game}, joined`, comment: "In a list of rooms: you are a member" });

function stage({ status, pace, round, rounds }: Item<"GET /v2/rooms">) {
  if (status === "closed") return t({ message: "Closed", comment: "Of a room" });
  if (pace === "own") return t`Homework`;
  return round
    ? t`Round ${round} of ${rounds}`
    : t({ message: "Not started", comment: "Of a room" });
}
