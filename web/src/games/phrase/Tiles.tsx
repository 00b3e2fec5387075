import type { CSSProperties } from "react";

interface Props {
  text: string;
  mask?: string;
  language?: string;
}

/** `text` has `_` for a hidden letter. Letters that `mask` still hides are drawn as given away. */
export function Tiles({ text, mask = text, language }: Props) {
  const words = text.split(/\s+/).map((word) => [...word]);
  const masks = mask.split(/\s+/).map((word) => [...word]);
  // Tiles to a line, so that any phrase fills about the same height.
  const across = Math.max(8, Math.sqrt(4.6 * text.length));
  const spoken = words.map((word) =>
    word.includes("_") ? word.join(" ").replaceAll("_", "blank") : word.join(""),
  );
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
