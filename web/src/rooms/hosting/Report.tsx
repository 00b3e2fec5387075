/** What the class found hard, and what each member answered. */
import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { LiveRoom, Output, Room } from "parlour-client";
import { useEffect } from "react";
import { Link } from "react-router";
import { parlour, queries } from "../../api/client";
import { Loading, Problem } from "../../ui/Page";
import { figure, language, score } from "../../ui/words";
import { langOf } from "../rounds";
import { nameOf } from "../Standings";
import { useLesson } from "./lesson";

type Results = Output<"GET /v2/rooms/{id}/report">;
type Round = Results["rounds"][number];
type Result = Results["members"][number]["results"][number];
/** The language of the room's pack. */
type Lang = { lang: string | undefined };

const COMMON_MISTAKES = 3;
const LONGEST_TITLE = 100;
const UNDER_WAY = {
  playing: t({
    message: "playing",
    comment: "In the report: the pupil is still playing this round",
  }),
  answered: t({
    message: "answered",
    comment: "In the report: the pupil has answered, and the round is not over",
  }),
};

export function Report({ live, room }: { live: LiveRoom; room: Room }) {
  const { id, status, round, members, config } = room;
  const { data, error } = useQuery({
    queryKey: ["mine", "report", id, status, round, members],
    queryFn: () => parlour.request("GET /v2/rooms/{id}/report", { path: { id } }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  useEffect(() => live.showEveryone(), [live]); // So that any member's news reads the report again.
  if (!data) return <Loading error={error} />;
  const missed = data.rounds.some(({ ended, played, solved }) => ended && solved < played);
  const download = `/v2/rooms/${id}/report?language=${language}&format=`;
  return (
    <>
      <Problem error={error} />
      <section className="panel stack">
        <div className="row spread">
          <h2>{t`Round by round`}</h2>
          <div className="row">
            <a className="button" href={`${download}xlsx`} download>
              {t`Download as xlsx`}
            </a>
            <a className="button" href={`${download}csv`} download>
              {t`Download as CSV`}
            </a>
          </div>
        </div>
        {room.pace === "own" && status !== "closed" && (
          <p className="muted">{t`The answers appear here when the homework closes.`}</p>
        )}
        <ol className="round-reports" aria-label={t`Rounds`}>
          {data.rounds.map((each) => (
            <RoundReport key={each.round} {...each} lang={langOf(room)} />
          ))}
        </ol>
        {missed && "pack" in config && <Practise live={live} room={room} />}
      </section>
      {data.members.length > 0 && <Everyone {...data} lang={langOf(room)} />}
    </>
  );
}

function RoundReport({
  round,
  ended,
  question,
  answer,
  played,
  solved,
  wrong,
  lang,
}: Round & Lang) {
  const mistakes = wrong?.slice(0, COMMON_MISTAKES) ?? [];
  const all = figure(played);
  return (
    <li>
      <span className="muted">{round}</span>
      <div>
        {question && (
          <p dir="auto" lang={lang}>
            {question}
          </p>
        )}
        <b dir="auto" lang={lang}>
          {answer ?? "–"}
        </b>
        {mistakes.length > 0 && (
          <p className="mistakes">
            {t`Wrong answers:`}
            {mistakes.map(({ text, count }) => (
              <span key={text} className="missed">
                <bdi lang={lang}>{text}</bdi> ×{figure(count)}
              </span>
            ))}
          </p>
        )}
      </div>
      <p className="solved-by">
        {!played ? (
          t({ message: "Not played", comment: "Of a round" })
        ) : !ended ? (
          plural({ pupils: played }, { one: "# started", other: "# started" })
        ) : (
          <>
            <meter aria-hidden="true" value={solved / played} low={0.5} optimum={1} />
            {plural({ pupils: solved }, { one: `# of ${all} right`, other: `# of ${all} right` })}{" "}
            {solved < played / 2 && (
              <span className="tag open">
                {t({ message: "Hard", comment: "Most of the class got this round wrong" })}
              </span>
            )}
          </>
        )}
      </p>
    </li>
  );
}

/** The room's own list often has the room's title, so this pack needs another. */
function practiceTitle({ title }: Room) {
  const whole = t({ message: `Practice: ${title}`, comment: "The title of a pack" });
  return [...whole].slice(0, LONGEST_TITLE).join("");
}

function Practise({ live, room }: { live: LiveRoom; room: Room }) {
  const { game } = room;
  const made = useMutation({
    mutationFn: () => live.practise(practiceTitle(room)),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["mine", "packs"] }),
  });
  const pack = made.data;
  const { title, size = 0 } = pack ?? {};
  const { set } = useLesson();
  return (
    <div className="row">
      <button
        type="button"
        className="primary"
        aria-disabled={Boolean(pack)}
        onClick={() => made.isPending || pack || made.mutate()}
      >
        {t`Practise what we missed`}
      </button>
      <p role="status">
        {pack && (
          <>
            <Trans>
              <Link to={`/packs/${pack.id}`} translate="no">
                {title}
              </Link>{" "}
              is in My packs, with <Plural value={size} one="# entry" other="# entries" />.
            </Trans>{" "}
            <Link to="/rooms/new" onClick={() => set({ pack: pack.id, game, rounds: "" })}>
              {t({ message: "Host a room on it.", comment: "It is a pack" })}
            </Link>
          </>
        )}
      </p>
      <Problem error={made.error} unsure={t`Look in My packs before you press it again.`} />
    </div>
  );
}

function Everyone({ rounds, members, unit, lang }: Results & Lang) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section className="panel results" aria-label={t`Everyone’s results`} tabIndex={0}>
      <table className="list">
        <thead>
          <tr>
            <th>{t`Name`}</th>
            <th className="figure">
              {t({
                message: "Right",
                context: "a count",
                comment: "Heads a column: how many right answers",
              })}
            </th>
            {rounds.map(({ round, answer }) => (
              <th key={round}>
                {t`Round ${{ number: round }}`} <bdi lang={lang}>{answer}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map(({ id, name, results }) => (
            <tr key={id}>
              <th scope="row" translate="no">
                {nameOf({ name })}
              </th>
              <td className="figure">{results.filter(({ solved }) => solved).length}</td>
              {rounds.map(({ round }) => (
                <Cell
                  key={round}
                  result={results.find((r) => r.round === round)}
                  {...{ unit, lang }}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ result, unit, lang }: { result: Result | undefined; unit: string | null } & Lang) {
  if (!result) return <td>–</td>;
  const { state, given } = result;
  if (state === "playing" || state === "answered")
    return <td className="muted">{UNDER_WAY[state]}</td>;
  const solved = state === "solved";
  return (
    <td className={state}>
      <span
        role="img"
        aria-label={solved ? t({ message: "Solved", context: "one round" }) : t`Not solved`}
      >
        {solved ? "✓" : "✗"}
      </span>{" "}
      {solved && result.score ? (
        score(result.score, unit ?? undefined)
      ) : (
        <bdi lang={lang}>{given}</bdi>
      )}
    </td>
  );
}
