import { useSearchParams } from "react-router";
import { api } from "../api/client";
import { serverNow } from "../api/clock";
import { useGames, useList } from "../api/queries";
import { useMe } from "../api/session";
import { titleOf } from "../games/catalogue";
import { Choice } from "../ui/forms";
import { Heading, Loading, Paged } from "../ui/Page";
import { score, when } from "../words";

export function Leaderboards() {
  const { data, error } = useGames();
  const [search, setSearch] = useSearchParams();
  const today = search.get("period") === "today";
  // A day has one board for each game, which goes by the game's name.
  const boards = data?.items.flatMap((game) =>
    today
      ? game.boards.slice(0, game.daily ? 1 : 0).map(({ unit }) => ({ name: game.name, unit }))
      : game.boards,
  );
  const board = boards?.find(({ name }) => name === search.get("board")) ?? boards?.[0];
  const choose = (name: string, period: string) =>
    setSearch({ board: name, period }, { replace: true });
  return (
    <div className="medium stack">
      <Heading title="Leaderboards">Each account’s best solo win. The lowest score leads.</Heading>
      {boards && board ? (
        <>
          <Choice
            label="Period"
            options={{ ever: "All time", today: "Today’s puzzles" }}
            value={today ? "today" : "ever"}
            onChange={(period) => choose(board.name, period)}
          />
          <Choice
            label="Board"
            options={Object.fromEntries(boards.map(({ name }) => [name, boardTitle(name)]))}
            value={board.name}
            onChange={(name) => choose(name, today ? "today" : "ever")}
          />
          <Ranking board={board.name} unit={board.unit} today={today} />
        </>
      ) : (
        <Loading error={error} />
      )}
    </div>
  );
}

const boardTitle = (name: string) => name.split("-").map(titleOf).join(", ");

function Ranking({ board, unit, today }: { board: string; unit: string; today: boolean }) {
  const me = useMe().data;
  const day = today ? new Date(serverNow()).toISOString().slice(0, 10) : undefined;
  const list = useList(["board", board, day], (cursor) =>
    api.GET("/v2/leaderboards/{board}", { params: { path: { board }, query: { day, cursor } } }),
  );
  return (
    <Paged list={list} empty="Nobody is on this board yet. The first win takes the top spot.">
      <div className="panel">
        <table className="list">
          <thead>
            <tr>
              <th>Rank</th>
              <th>Player</th>
              <th className="wide-only">When</th>
              <th className="figure">Score</th>
            </tr>
          </thead>
          <tbody>
            {list.items.map(({ rank, name, at, score: value }) => (
              <tr key={rank} className={!me?.guest && name === me?.name ? "mine" : undefined}>
                <td>
                  <span className={`rank rank-${rank}`}>{rank}</span>
                </td>
                <th scope="row">{name}</th>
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
