import "./phrase.css";
import { useState } from "react";
import { Link } from "react-router";
import { useGames } from "../../api/queries";
import { useMe } from "../../api/session";
import { Choice } from "../../ui/forms";
import { SignInLink } from "../../ui/Page";
import { count } from "../../words";
import type { Entry, SetupProps } from "../catalogue";
import { Board } from "./Board";
import { Tiles } from "./Tiles";

function Setup({ start }: SetupProps) {
  const coins = useMe().data?.coins ?? null;
  const packs = useGames().data?.packs ?? [];
  const [chosen, choose] = useState("standard");
  const pack = coins ? chosen : "demo";
  return (
    <>
      {coins === null && (
        <p>
          This is the demo, with no coins at stake. <SignInLink>Sign in</SignInLink> to play for
          them.
        </p>
      )}
      {coins === 0 && (
        <p>
          You are out of coins, so this is the demo. <Link to="/">Win a daily puzzle</Link> to earn
          some.
        </p>
      )}
      {!!coins && (
        <>
          <Choice
            label="Phrases"
            options={Object.fromEntries(packs.map(({ name }) => [name, name]))}
            value={pack}
            onChange={choose}
          />
          <p>
            You have {count(coins, "coin")}.{" "}
            {pack === "demo" ? "The demo stakes none." : "A win pays 100, and a timeout costs 20."}
          </p>
        </>
      )}
      <button
        type="button"
        className="primary"
        onClick={() => start({ game: "phrase", config: { pack } })}
      >
        Start the clock
      </button>
    </>
  );
}

export const phrase: Entry<"phrase"> = {
  title: "Guess the phrase",
  blurb: "Buy letters against the clock, then name the whole sentence.",
  path: "/game",
  art: <Tiles text="PH_AS_" />,
  rules: (
    <ul>
      <li>Find the hidden sentence before the clock runs out. A win pays 100 coins.</li>
      <li>Common letters cost more, and one that is not there costs double.</li>
      <li>You may try only one vowel, hit or miss.</li>
      <li>Guessing the sentence is free. Capitals, accents and punctuation do not matter.</li>
      <li>Running out of time costs 20 coins. Giving up costs nothing more.</li>
      <li>The demo is the same game without the coins.</li>
    </ul>
  ),
  quick: (me) => ({ game: "phrase", config: me?.coins === 0 ? { pack: "demo" } : {} }),
  Setup,
  Board,
};
