import { useRef, useState } from "react";
import type { MatchOf } from "../../api/types";
import { Coins } from "../../ui/Coins";
import { Countdown } from "../../ui/Countdown";
import { Form } from "../../ui/forms";
import { useKeys } from "../../ui/useKeys";
import { count } from "../../words";
import type { BoardProps } from "../catalogue";
import { Tiles } from "./Tiles";

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const isVowel = (letter: string) => "AEIOU".includes(letter);
const isLetter = (text: string) => /^[a-z]$/i.test(text);

type View = MatchOf<"phrase">["view"];
const isHit = ({ mask }: View, letter: string) =>
  mask.normalize("NFD").toUpperCase().includes(letter);

export function Board({ match, moves }: BoardProps<"phrase">) {
  const { view, coins, deadline } = match;
  return (
    <>
      <div className="status">
        {view.staked && coins !== null ? (
          <span>
            Balance <Coins amount={coins} />
          </span>
        ) : (
          <span>{view.staked ? "" : "Demo: letters are free"}</span>
        )}
        {deadline && <Countdown to={deadline} of={view.seconds} />}
      </div>
      <Tiles text={view.phrase ?? view.mask} mask={match.result?.winners.length ? "" : view.mask} />
      {view.phrase ? <p className="answer">“{view.phrase}”</p> : <Controls {...{ match, moves }} />}
    </>
  );
}

function Controls({ match: { view, coins }, moves }: BoardProps<"phrase">) {
  const [text, setText] = useState("");
  const [guessed, setGuessed] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  // Typing goes to the box and waits for Enter, so that no stray key spends a coin.
  useKeys((key) => {
    if (isLetter(key)) box.current?.focus();
    return false;
  });

  const asked = moves.pending.flatMap((move) => (move.type === "letter" ? [move.letter] : []));
  const used = [...view.tried, ...asked];
  const price = (letter: string) => view.prices[letter] ?? 0;
  const objection = (letter: string) => {
    if (used.includes(letter)) return `You have tried ${letter}.`;
    if (isVowel(letter) && used.some(isVowel)) return "You have used your one vowel.";
    if (view.staked && price(letter) > (coins ?? 0)) return `You cannot afford ${letter}.`;
  };
  const buy = (letter: string) => {
    if (!objection(letter)) moves.play({ type: "letter", letter });
    setGuessed(false);
  };

  const typed = isLetter(text.trim()) ? text.trim().toUpperCase() : null;
  function submit() {
    if (typed) buy(typed);
    else if (text.trim()) {
      moves.play({ type: "phrase", phrase: text });
      setGuessed(true);
    }
    // A wrong phrase stays, selected, to be mended or typed over.
    if (typed) setText("");
    else box.current?.select();
  }

  function news() {
    const last = view.tried.at(-1);
    if (typed && objection(typed)) return objection(typed);
    if (moves.pending.length) return "…";
    if (guessed) return `Not that. ${count(view.wrongGuesses, "wrong guess", "wrong guesses")}.`;
    if (last) return isHit(view, last) ? `${last} is in the phrase.` : `There is no ${last}.`;
    return view.staked ? "One vowel only. A miss costs double." : "One vowel only.";
  }

  return (
    <>
      <p role="status">{news()}</p>
      <div className="keyboard">
        {ROWS.map((row) => (
          <div key={row}>
            {[...row].map((letter) => {
              const fate = view.tried.includes(letter) && (isHit(view, letter) ? "hit" : "miss");
              return (
                <button
                  key={letter}
                  type="button"
                  className={fate || undefined}
                  aria-label={`${letter}, ${fate || count(price(letter), "coin")}`}
                  aria-disabled={Boolean(objection(letter))}
                  onClick={() => buy(letter)}
                >
                  {letter}
                  <small>{fate ? { hit: "✓", miss: "×" }[fate] : price(letter)}</small>
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <Form className="entry" onSubmit={submit}>
        <input
          ref={box}
          aria-label="The phrase, or one letter"
          placeholder="The phrase, or one letter"
          value={text}
          onChange={(event) => setText(event.target.value)}
          maxLength={100}
          autoComplete="off"
          spellCheck={false}
        />
        <button type="submit" className="primary">
          {typed ? `Buy ${typed}` : "Guess"}
        </button>
      </Form>
    </>
  );
}
