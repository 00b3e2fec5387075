import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";

interface Props {
  text: string;
  mask?: string;
  language?: string;
}

// One character, or all the parts of an emoji, a flag or a keycap.
const SIGN = /\p{RI}{2}|[^\p{L}_](?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*|./gu;
const signs = (line: string) => line.split(/\s+/).map((word): string[] => word.match(SIGN) ?? []);

/** `text` has `_` for a hidden letter. Letters that `mask` still hides are drawn as given away. */
export function Tiles({ text, mask = text, language }: Props) {
  const words = signs(text);
  const masks = signs(mask);
  // Tiles to a line, so that any phrase fills about the same height.
  const across = Math.max(8, Math.sqrt(4.6 * (words.flat().length + words.length - 1)));
  const spoken = words.map((word) =>
    word.includes("_")
      ? word
          .join(" ")
          .replaceAll(
            "_",
            t({ message: "blank", comment: "Read aloud for a letter that is still hidden" }),
          )
      : word.join(""),
  );
  // Not shown.
  const kind = (character: string, masked?: string) => {
    if (character === "_") return "tile blank";
    if (!/[\p{L}\d]/u.test(character)) return "stop";
    return masked === "_" ? "tile given" : "tile";
  };
  return (
    <div
      className="tiles"
      role="img"
      aria-label={spoken.join(", ")}
      lang={language}
      style={{ "--across": across } as CSSProperties}
    >
      {words.map((word, w) => (
        <span key={w} className="word" style={{ "--letters": word.length } as CSSProperties}>
          {word.map((character, c) => (
            <span key={`${c}${character}`} className={kind(character, masks[w]?.[c])}>
              {character !== "_" && character}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
