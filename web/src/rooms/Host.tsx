/** The host's three pages: the wall, the members and the report. */
import "./hosting/hosting.css";
import { t } from "@lingui/core/macro";
import type { LiveRoom, Room } from "parlour-client";
import { useRoom } from "parlour-client/react";
import { Link, useSearchParams } from "react-router";
import { OFFLINE } from "../ui/explain";
import { Heading, Problem } from "../ui/Page";
import { Members } from "./hosting/Members";
import { Report } from "./hosting/Report";
import { Tools } from "./hosting/Tools";
import { Wall } from "./wall/Wall";

export function Host({ live, room }: { live: LiveRoom; room: Room }) {
  const [search] = useSearchParams();
  const { offline, error } = useRoom(live);
  const page = ["members", "report"].find((name) => search.has(name));
  const link = (to: string, label: string) => (
    <Link to={{ search: to }} aria-current={to === page ? "page" : undefined}>
      {label}
    </Link>
  );
  const tools = (
    <>
      {page &&
        link(
          "",
          t({
            message: "Back to the wall",
            comment: "The wall is the teacher's screen on the projector",
          }),
        )}
      {link("members", t({ message: "Members", comment: "The pupils in a room" }))}
      {link(
        "report",
        t({ message: "Report", context: "of a room", comment: "A noun: the results of a lesson" }),
      )}
      <Tools live={live} room={room} />
    </>
  );
  if (!page) return <Wall {...{ live, room }}>{tools}</Wall>;
  return (
    <div className="stack hosting">
      <Heading title={room.title} />
      <div className="row">{tools}</div>
      <Problem error={offline ? OFFLINE : error} />
      {page === "report" ? <Report {...{ live, room }} /> : <Members {...{ live, room }} />}
    </div>
  );
}
