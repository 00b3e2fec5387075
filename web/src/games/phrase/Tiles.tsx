import type { CSSProperties } from "react";

/** `text` has `_` for a hidden letter. Letters that `mask` still hides are drawn as given away. */
export function Tiles({ text, mask = text }: { text: string; mask?: string }) {
  const words = text.split(/\s+/).map((word) => [...word]);
  const masks = mask.split(/\s+/).map((word) => [...word]);
  const longest = Math.max(...words.map((word) => word.length));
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
      style={{ "--longest": longest } as CSSProperties}
    >
      {words.map((word, w) => (
        <span key={w} className="word">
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
