/** Who leads a room, for the wall and for a phone. */
import "./standings.css";
import { plural, t } from "@lingui/core/macro";
import type { Room } from "parlour-client";
import type { CSSProperties } from "react";
import { figure, formatClock, score, seconds } from "../ui/words";

type Member = Room["members"][number];
/** Members who share a rank. They are equal in every figure. */
type Place = [Member, ...Member[]];

interface Props {
  unit: Room["unit"];
  places: Place[];
}

const NAMES_IN_A_TIE = 4;
const LEADING_TEAMS = 3;

/** A member who has been deleted or banned has no name. */
export const nameOf = ({ name }: { name: string }) => name || t`(no name)`;

export const teamName = (team: number) => t`Team ${team}`;

/** The leading places. They stop at the middle of the class, so they never show who is last. */
export function leaders({ members, size }: Room, most: number) {
  const lowest = Math.min(most, Math.ceil(size / 2));
  const places = new Map<number, Place>();
  for (const member of members) {
    if (!member.solved || member.rank > lowest) continue;
    const earlier = places.get(member.rank);
    places.set(member.rank, earlier ? [...earlier, member] : [member]);
  }
  return [...places.values()];
}

function Names({ place }: { place: Place }) {
  const shown = place.length > NAMES_IN_A_TIE ? place.slice(0, NAMES_IN_A_TIE - 1) : place;
  const others = place.length - shown.length;
  return (
    <span className="winners">
      {shown.map((member) => (
        <bdi key={member.id} translate="no">
          {nameOf(member)}
        </bdi>
      ))}
      {others > 0 && <span>{plural(others, { one: "and # more", other: "and # more" })}</span>}
    </span>
  );
}

/** What a rank rests on. The score is left out where it is nothing, or is only the time again. */
function Figures({ unit, member }: { unit: Props["unit"]; member: Member }) {
  const { solved, score: amount } = member;
  const scored =
    unit === "coins"
      ? plural(amount, { one: "# coin spent", other: "# coins spent" })
      : score(amount, unit ?? undefined);
  const time =
    member.seconds < 60 ? seconds(1000 * member.seconds) : formatClock(Math.round(member.seconds));
  const figures = [
    t({
      message: plural(solved, { one: "# solved", other: "# solved" }),
      comment: "Rounds that a pupil got right",
    }),
    amount && unit !== "ms" && scored,
    time,
  ];
  return <small>{figures.filter(Boolean).join(" · ")}</small>;
}

export function Leaders({ unit, places }: Props) {
  return (
    <ol
      className="leaders"
      aria-label={t({ message: "Leaders", comment: "The pupils who are in the lead" })}
    >
      {places.map((place) => (
        <li key={place[0].rank}>
          <b>{place[0].rank}</b>
          <div>
            <Names place={place} />
            <Figures unit={unit} member={place[0]} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Podium({ unit, places }: Props) {
  return (
    <ol className="podium" aria-label={t`Podium`}>
      {places.map((place) => {
        const { rank } = place[0];
        return (
          <li key={rank} style={{ "--rank": rank } as CSSProperties}>
            <Names place={place} />
            <span className={`step step-${rank}`}>
              <b>{rank}</b>
              {place.length > 1 && (
                <small>
                  {t({ message: "A tie", comment: "Pupils share a step of the podium" })}
                </small>
              )}
              <Figures unit={unit} member={place[0]} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function Teams({ room: { teamStandings } }: { room: Room }) {
  const leading = teamStandings.filter(({ rank, solved }) => solved && rank <= LEADING_TEAMS);
  if (!leading.length) return null;
  return (
    <>
      <h3>{t`Teams`}</h3>
      <ol className="leaders" aria-label={t`Teams`}>
        {leading.map(({ team, rank, solved }) => (
          <li key={team}>
            <b>{rank}</b>
            <div>
              <span className="winners">{teamName(team)}</span>
              <small>
                {t({
                  message: `${{ rounds: figure(solved, { maximumFractionDigits: 1 }) }} solved on average`,
                  comment: "Rounds for each pupil of a team, such as 1 or 2.5",
                })}
              </small>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
