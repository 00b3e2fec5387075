import { t } from "@lingui/core/macro";
import { useRef } from "react";
import { useKeys } from "../../ui/useKeys";
import { useOnScreen } from "../../ui/useOnScreen";
import type { BoardProps } from "../types";
import { useDraft } from "../useDraft";
import { colourLetter, colourName, Peg, Pegs } from "./Pegs";

/** The guess that is being built, and the palette and keys that build it. */
export function Composer({ match, moves, ready }: BoardProps<"mastermind"> & { ready: boolean }) {
  const { colors, codeLength } = match.config;
  const [draft, setDraft] = useDraft<string[]>(match, []);
  const box = useOnScreen<HTMLDivElement>();
  const guess = useRef<HTMLButtonElement>(null);
  const add = (colour: string) => setDraft([...draft, colour].slice(0, codeLength));
  const undo = () => setDraft(draft.slice(0, -1));
  const complete = ready && draft.length === codeLength;
  function submit() {
    if (!complete) return;
    moves.play({ type: "code", code: draft.join("") });
    setDraft([]);
  }

  useKeys((key, onControl) => {
    const shownAs = (letter: string) => colors.find((each) => colourLetter(each) === letter);
    const colour = shownAs(key) ?? shownAs(key.toUpperCase());
    if (colour) add(colour);
    else if (key === "Backspace") undo();
    else if (key === "Enter" && complete && (!onControl || focusIn(".palette"))) submit();
    else return false;
    // Enter presses whatever has the focus, and after typing that must not be Undo.
    guess.current?.focus({ preventScroll: true });
    return true;
  });

  return (
    <div className="composer" data-repeat ref={box}>
      <div className="draft" aria-live="polite">
        <Pegs code={draft.join("")} length={codeLength} />
      </div>
      <div className="palette">
        {colors.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={colourName(colour)}
            onClick={() => add(colour)}
          >
            <Peg colour={colour} />
          </button>
        ))}
      </div>
      <div className="row">
        <button type="button" aria-disabled={!draft.length} onClick={undo}>
          {t`Undo`}
        </button>
        <button
          ref={guess}
          type="button"
          className="primary"
          aria-disabled={!complete}
          onClick={submit}
        >
          {t({ message: "Guess", comment: "A button. A verb" })}
        </button>
      </div>
    </div>
  );
}

const focusIn = (selector: string) => document.activeElement?.closest(selector);
