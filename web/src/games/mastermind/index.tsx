import "./mastermind.css";
import { useState } from "react";
import { useReview } from "../../api/queries";
import type { MatchOf } from "../../api/types";
import { Chart } from "../../ui/Chart";
import { Choice, Field, Form } from "../../ui/forms";
import { Problem } from "../../ui/Page";
import type { Entry, SetupProps } from "../catalogue";
import { Board } from "./Board";
import { COLOURS, Marks, Pegs } from "./Pegs";

const COMPANY = { solo: "Solo", bot: "Against a bot", friends: "With friends" };

function Setup({ start }: SetupProps) {
  const [company, setCompany] = useState<keyof typeof COMPANY>("solo");
  function submit(field: (name: string) => string) {
    const config = {
      colors: Object.keys(COLOURS).slice(0, Number(field("colours"))),
      codeLength: Number(field("pegs")),
      maxAttempts: Number(field("rounds")),
      players: { solo: 1, bot: 2, friends: Number(field("players")) }[company],
    };
    start({ game: "mastermind", config, bots: company === "bot" ? 1 : 0 });
  }
  return (
    <Form className="stack" onSubmit={submit}>
      <Choice label="Play" options={COMPANY} value={company} onChange={setCompany} />
      <div className="fields">
        <Field label="Colours" name="colours" type="number" min={2} max={8} defaultValue={4} />
        <Field label="Pegs" name="pegs" type="number" min={1} max={12} defaultValue={6} />
        <Field label="Rounds" name="rounds" type="number" min={1} max={100} defaultValue={10} />
        {company === "friends" && (
          <Field label="Players" name="players" type="number" min={2} max={8} defaultValue={2} />
        )}
      </div>
      <button type="submit" className="primary">
        {company === "friends" ? "Get an invitation link" : "Start"}
      </button>
    </Form>
  );
}

function Review({ match }: { match: MatchOf<"mastermind"> }) {
  const { data, error } = useReview(match.id);
  if (data?.game !== "mastermind" || !data.review.moves.length) return <Problem error={error} />;
  const { codes, moves } = data.review;
  const left = moves.flatMap(({ possible }) => possible ?? []);
  return (
    <section className="panel stack review">
      <h2>Review</h2>
      {left.length === moves.length && (
        <Chart caption="Codes still possible, guess by guess" values={[codes, ...left]} log />
      )}
      <table className="list">
        <thead>
          <tr>
            <th>You played</th>
            <th className="wide-only">Score</th>
            <th>A solver’s pick</th>
            <th className="figure">Left</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((move, round) => (
            <tr key={round}>
              <td>
                <Pegs code={move.code} />
              </td>
              <td className="wide-only">
                <Marks {...move} />
              </td>
              <td>{move.best ? <Pegs code={move.best} /> : "Not worked out"}</td>
              <td className="figure">{move.possible?.toLocaleString() ?? "Many"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const mastermind: Entry<"mastermind"> = {
  title: "Mastermind",
  blurb: "Crack the hidden row of pegs, alone or in a race of up to eight.",
  path: "/play/mastermind",
  art: <Pegs code="RGBY" length={5} />,
  rules: (
    <ul>
      <li>Work out a hidden row of pegs. A colour may appear more than once.</li>
      <li>Each guess earns a solid mark for every peg that is in the right place.</li>
      <li>It earns a ring for every other peg that would be right if you moved it.</li>
      <li>
        In company, all attack the same code, one guess a round. Miss the clock and you are out.
      </li>
      <li>On a keyboard, type the colours’ letters, Backspace to undo, and Enter to guess.</li>
    </ul>
  ),
  quick: () => ({ game: "mastermind" }),
  Setup,
  Board,
  Review,
};
