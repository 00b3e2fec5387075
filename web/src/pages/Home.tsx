import { Link, useNavigate } from "react-router";
import { useStart } from "../api/match";
import { useMe } from "../api/session";
import { GAME_NAMES, GAMES } from "../games/catalogue";
import { Field, Form } from "../ui/forms";
import { Problem } from "../ui/Page";
import { count } from "../words";
import { Dailies } from "./Dailies";
import { LeftOff } from "./MatchList";

export function Home() {
  const { data: me, error: meError } = useMe();
  const { start, error, starting } = useStart();
  const navigate = useNavigate();
  return (
    <>
      <title>Parlour</title>
      <div className="heading hero">
        <h1>Pull up a chair.</h1>
        <p>
          {me && me.coins !== null
            ? `Good to see you, ${me.name}. You have ${count(me.coins, "coin")} to play with.`
            : "Five games of wit and nerve. No sign-up needed: pick a table and play."}
        </p>
      </div>
      <Problem error={error ?? meError} />
      {me && <LeftOff key={me.id} />}
      {me?.guest === false && <Dailies />}
      <ul className="games" aria-busy={starting}>
        {GAME_NAMES.map((name) => {
          const { title, blurb, path, art, quick, stranger } = GAMES[name];
          return (
            <li key={name} className="panel">
              <div className="felt art" aria-hidden="true">
                {art}
              </div>
              <h2>{title}</h2>
              <p>{blurb}</p>
              <div className="row">
                <button type="button" className="primary" onClick={() => start(quick)}>
                  Play<span className="unseen"> {title}</span>
                </button>
                {stranger && (
                  <button type="button" onClick={() => start(stranger)}>
                    Find a stranger<span className="unseen"> for {title}</span>
                  </button>
                )}
                <Link to={path}>
                  Options<span className="unseen"> for {title}</span>
                </Link>
              </div>
            </li>
          );
        })}
        <li className="invited">
          <h2>Been invited?</h2>
          <p>Enter the six characters that your friend sent you.</p>
          <Form
            className="row"
            onSubmit={(field) => navigate(`/join/${field("code").trim().toUpperCase()}`)}
          >
            <Field
              label="Invitation code"
              name="code"
              pattern="\s*[A-Za-z0-9]{6}\s*"
              title="Six letters or digits"
              autoComplete="off"
            />
            <button type="submit">Join</button>
          </Form>
        </li>
      </ul>
      {(me === null || me?.guest) && <Dailies />}
    </>
  );
}
