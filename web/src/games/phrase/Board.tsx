import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useRef, useState } from "react";
import type { MatchOf } from "../../api/types";
import { isOwnPack, usePack } from "../../packs/queries";
import { Coins } from "../../ui/Coins";
import { Countdown } from "../../ui/Countdown";
import { Form } from "../../ui/forms";
import { useKeys } from "../../ui/useKeys";
import { useOnScreen } from "../../ui/useOnScreen";
import { coins, languageName } from "../../ui/words";
import type { BoardProps } from "../types";
import { useDraft } from "../useDraft";
import { current, isOneLetter, keyFor, keyRows } from "./letters";
import { useStakes } from "./stakes";
import { Tiles } from "./Tiles";

const FATES = {
  hit: t({ message: "hit", comment: "Read aloud after a letter that is in the phrase" }),
  miss: t({ message: "miss", comment: "Read aloud after a letter that is not in the phrase" }),
};

export function Board({ match, moves }: BoardProps<"phrase">) {
  const { deadline } = match;
  const view = current(match.view);
  return (
    <>
      <div className="status">
        {match.roomId ? (
          <small>{t`The less you spend on letters, the better.`}</small>
        ) : (
          <Stakes match={match} />
        )}
        {deadline && <Countdown to={deadline} of={view.seconds} />}
      </div>
      <Tiles
        text={view.phrase ?? view.mask}
        mask={match.result?.winners.length ? "" : view.mask}
        language={view.language}
      />
      {view.hint && (
        <p className="clue">
          <b>{t`Hint`}</b> <span lang={view.language}>{view.hint}</span>
        </p>
      )}
      {view.phrase && (
        <p className="answer" lang={view.language}>
          “{view.phrase}”
        </p>
      )}
      {!match.result &&
        (match.you === null ? <Tried match={match} /> : <Controls match={match} moves={moves} />)}
    </>
  );
}

const wrongSoFar = (guesses: number) =>
  plural(guesses, { one: "# wrong guess.", other: "# wrong guesses." });

/** For a watcher, who has no keyboard to show it. */
function Tried({ match }: { match: MatchOf<"phrase"> }) {
  const { tried, hits, wrongGuesses } = current(match.view);
  const missed = tried.filter((letter) => !hits.includes(letter));
  return (
    <p role="status">
      {missed.length > 0 && t`Not in the phrase: ${{ letters: missed.join(", ") }}.`}{" "}
      {wrongGuesses > 0 && wrongSoFar(wrongGuesses)}
    </p>
  );
}

function Stakes({ match }: { match: MatchOf<"phrase"> }) {
  const { view, config, coins, daily, result } = match;
  const own = usePack(config.pack);
  // A shared match says only "own", as a pack's id would give its phrases away.
  const unnamed = config.pack === "own" || (isOwnPack(config.pack) && own.error);
  const title = isOwnPack(config.pack) ? (own.data?.title ?? "…") : config.pack;
  const { penalty } = useStakes(coins);
  const free = daily
    ? t`Daily puzzle: no coins are spent`
    : config.pack === "demo"
      ? t`Demo: no coins are spent`
      : t`Practice: no coins are spent`;
  return (
    <span className="stakes">
      <small className="pack">
        {unnamed ? (
          t`Pack: A player’s pack`
        ) : (
          <Trans>
            Pack: <span translate="no">{title}</span>
          </Trans>
        )}
      </small>
      {view.staked && coins !== null ? (
        <span>
          <Trans>
            Balance <Coins amount={coins} />
          </Trans>
        </span>
      ) : (
        <span>{!view.staked && free}</span>
      )}
      {view.staked && !result && coins !== null && (
        <small>{t`Out of time costs ${penalty}.`}</small>
      )}
      {coins === 0 && config.pack === "demo" && (
        <small>{t`You have no coins. A daily win pays 10.`}</small>
      )}
    </span>
  );
}

function Controls({ match, moves }: BoardProps<"phrase">) {
  const { config } = match;
  const view = current(match.view);
  const longest = ["standard", "demo"].includes(config.pack) ? 100 : 400;
  const [text, setText] = useDraft(match, "");
  // How many guesses had been wrong when the last was sent.
  const [wrongBefore, setWrongBefore] = useState(Infinity);
  const [refused, setRefused] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  const entry = useOnScreen<HTMLFormElement>();
  const keyboard = useRef<HTMLDivElement>(null);
  // Not the box, which would raise a phone's own keyboard over ours.
  useEffect(() => keyboard.current?.focus({ preventScroll: true }), []);
  // Typing goes to the box and waits for Enter, so that no stray key spends a coin.
  useKeys((key) => {
    if (isOneLetter(key) || key === "Dead") box.current?.focus();
    return false;
  });

  const asked = moves.pending.flatMap((move) => (move.type === "letter" ? [move.letter] : []));
  const used = [...view.tried, ...asked];
  const isVowel = (letter: string) => view.vowels.includes(letter);
  const price = (letter: string) => view.prices[letter] ?? 0;
  const objection = (letter: string) => {
    if (!price(letter))
      return t({
        message: `${letter} is not in the ${{ language: languageName(view.language) }} alphabet.`,
        comment: "{language} is a noun that cannot be inflected. Put it in brackets if need be",
      });
    if (used.includes(letter)) return t`You have tried ${letter}.`;
    if (isVowel(letter) && used.some(isVowel)) return t`You have used your one vowel.`;
    if (view.staked && price(letter) > (match.coins ?? 0)) return t`You cannot afford ${letter}.`;
  };
  const buy = (letter: string) => {
    if (!objection(letter)) moves.play({ type: "letter", letter });
    setRefused(objection(letter));
    setWrongBefore(Infinity);
  };

  const entered = text.trim();
  const typed = isOneLetter(entered) ? (keyFor(entered, view) ?? entered) : null;
  function submit() {
    if (typed) buy(typed);
    else if (entered) {
      moves.play({ type: "phrase", phrase: text });
      setRefused(undefined);
      setWrongBefore(view.wrongGuesses);
    }
    // A wrong phrase stays, selected, to be mended or typed over.
    if (typed) setText("");
    else box.current?.select();
  }

  function news() {
    const last = view.tried.at(-1);
    const warning = typed ? objection(typed) : refused;
    if (warning) return warning;
    if (moves.pending.length) return t`Sending…`;
    if (view.wrongGuesses > wrongBefore)
      return `${t({ message: "Not that.", comment: "A guess was wrong" })} ${wrongSoFar(view.wrongGuesses)}`;
    if (!last) return view.staked ? t`One vowel only. A miss costs double.` : t`One vowel only.`;
    return view.hits.includes(last)
      ? t`${{ letter: last }} is in the phrase.`
      : t`There is no ${{ letter: last }}.`;
  }

  return (
    <>
      <p role="status" className="one-line">
        {news()}
      </p>
      <div ref={keyboard} className="keyboard" tabIndex={-1}>
        {keyRows(view).map((row) => (
          <div key={row}>
            {[...row].map((letter) => {
              const fate =
                view.tried.includes(letter) && (view.hits.includes(letter) ? "hit" : "miss");
              return (
                <button
                  key={letter}
                  type="button"
                  className={fate || undefined}
                  aria-label={`${letter}, ${fate ? FATES[fate] : coins(price(letter))}`}
                  aria-disabled={Boolean(objection(letter))}
                  onClick={() => buy(letter)}
                >
                  <span lang={view.language}>{letter}</span>
                  <small>{fate ? { hit: "✓", miss: "×" }[fate] : price(letter)}</small>
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <Form ref={entry} className="entry" onSubmit={submit}>
        <input
          ref={box}
          aria-label={t`The phrase, or one letter`}
          placeholder={t`Phrase or letter`}
          lang={view.language}
          value={text}
          onChange={(event) => setText(event.target.value)}
          maxLength={longest}
          autoComplete="off"
          spellCheck={false}
        />
        <button type="submit" className="primary">
          {typed
            ? t`Buy ${{ letter: typed }}`
            : t({ message: "Guess", comment: "A button. A verb" })}
        </button>
      </Form>
    </>
  );
}
