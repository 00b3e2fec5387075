import "./standings.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useNow } from "parlour-client/react";
import { useSearchParams } from "react-router";
import { parlour } from "../api/client";
import { useGames, useList } from "../api/queries";
import { useMe } from "../api/session";
import type { GameInfo } from "../api/types";
import { useTitleOf } from "../games/catalogue";
import { Choice } from "../ui/forms";
import { Heading, Loading, Paged } from "../ui/Page";
import { PlayerLink } from "../ui/PlayerLink";
import { figure, score, when } from "../ui/words";

const PERIODS = { ever: t`All time`, today: t`Today’s puzzles`, ratings: t`Ratings` };
type Period = keyof typeof PERIODS;
const ABOUT = {
  ever: t`Each account’s best solo win, daily puzzles aside. The lowest score leads.`,
  today: t`Wins at today’s puzzles. The lowest score leads.`,
  ratings: t`Earned against strangers, account against account. The highest leads.`,
};

function boardsOf(game: GameInfo, period: Period) {
  if (period === "ratings") return game.ratingBoard ? [{ name: game.ratingBoard, unit: "" }] : [];
  if (period === "ever") return game.boards;
  // A day has one board for each game, which goes by the game's name.
  return game.daily ? [{ name: game.name, unit: game.boards[0]?.unit ?? "" }] : [];
}

export function Leaderboards() {
  const { data, error } = useGames();
  const titleOf = useTitleOf();
  const [search, setSearch] = useSearchParams();
  const period =
    (Object.keys(PERIODS) as Period[]).find((p) => p === search.get("period")) ?? "ever";
  const boards = data?.items.flatMap((game) =>
    boardsOf(game, period).map(({ name, unit }) => ({ name, unit, game: game.name })),
  );
  // If this period lacks the chosen board, show another board of the same game.
  const chosen = search.get("board") ?? "";
  const board =
    boards?.find(({ name }) => name === chosen) ??
    boards?.find(({ game }) => `${chosen}-`.startsWith(`${game}-`)) ??
    boards?.[0];
  const choose = (change: object) =>
    setSearch({ board: chosen, period, ...change }, { replace: true });
  return (
    <div className="medium stack">
      <Heading title={t`Leaderboards`}>{ABOUT[period]}</Heading>
      <Choice
        label={t({
          message: "Show",
          context: "leaderboard",
          comment: "A label: all time, today or ratings",
        })}
        options={PERIODS}
        value={period}
        onChange={(period) => choose({ period })}
      />
      {boards && board ? (
        <>
          <Choice
            label={t({
              message: "Board",
              context: "leaderboard",
              comment: "A label: which leaderboard to show",
            })}
            options={Object.fromEntries(
              boards.map(({ name, game }) => [
                name,
                [titleOf(game), ...levelOf(name, game)].join(", "),
              ]),
            )}
            value={board.name}
            onChange={(board) => choose({ board })}
          />
          <Ranking board={board.name} unit={board.unit} period={period} />
        </>
      ) : (
        <Loading error={error} />
      )}
    </div>
  );
}

const LEVELS = new Map([
  ["beginner", t`Beginner`],
  ["intermediate", t`Intermediate`],
  ["expert", t`Expert`],
]);

/** A board's name is its game's, with perhaps a level after it: `minesweeper-expert`. */
const levelOf = (board: string, game: string) =>
  board
    .replace(game, "")
    .replace(/-rating$/, "")
    .split("-")
    .filter(Boolean)
    .map((word) => LEVELS.get(word) ?? word); // Any other is a packaged game's own word.

const RANKED = 1000;

const rankOf = (rank: number | null, score: string) =>
  rank === null
    ? t`Your rank is past ${{ rank: figure(RANKED) }}, with ${score}.`
    : t`Your rank is ${{ rank: figure(rank) }}, with ${score}.`;

function Ranking({ board, unit, period }: { board: string; unit: string; period: Period }) {
  const me = useMe().data;
  const now = useNow(parlour, 10_000); // So that today's board turns over at midnight.
  const day = period === "today" ? new Date(now).toISOString().slice(0, 10) : undefined;
  const list = useList(["board", board, day], (cursor) =>
    parlour.page("GET /v2/leaderboards/{board}", { path: { board }, query: { day, cursor } }),
  );
  const mine = useQuery({
    queryKey: ["mine", "rank", board, day],
    queryFn: () =>
      parlour.request("GET /v2/leaderboards/{board}/me", { path: { board }, query: { day } }),
    enabled: me?.guest === false,
  }).data;
  return (
    <Paged list={list} empty={t`Nobody is on this board yet. The first win takes the top spot.`}>
      {mine && (
        <p role="status">
          {mine.score === null
            ? t`You are not on this board yet.`
            : rankOf(mine.rank, score(mine.score, unit))}
        </p>
      )}
      <div className="panel">
        <table className="list">
          <thead>
            <tr>
              <th>{t`Rank`}</th>
              <th>{t`Player`}</th>
              <th className="wide-only">{t`When`}</th>
              <th className="figure">{period === "ratings" ? t`Rating` : t`Score`}</th>
            </tr>
          </thead>
          <tbody>
            {list.items.map(({ rank, playerId, name, at, score: value }) => (
              <tr key={rank} className={playerId === me?.id ? "mine" : undefined}>
                <td>
                  <span className={`rank rank-${rank}`}>{figure(rank)}</span>
                </td>
                <th scope="row">
                  <PlayerLink id={playerId}>
                    <span translate="no">{name}</span>
                  </PlayerLink>{" "}
                  {playerId === me?.id && <span className="tag open">{t`You`}</span>}
                </th>
                <td className="wide-only muted">{when(at)}</td>
                <td className="figure">{score(value, unit)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Paged>
  );
}
