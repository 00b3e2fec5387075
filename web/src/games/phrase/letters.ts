/** The pack's alphabet: its keys, and which of them a typed character means. */
import type { MatchOf } from "../../api/types";

type AnyView = MatchOf<"phrase">["view"];
type View = Extract<AnyView, { hits: string[] }>;

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
// Letters that do not decompose into a base and an accent.
const BASES: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", Ħ: "H", Æ: "AE", Œ: "OE" };

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/\p{M}/gu, "")
    .replace(/./gu, (letter) => BASES[letter] ?? letter);

/** A match begun under version 1 of the rules is in English, and does not list its hits. */
export function current(view: AnyView): View {
  if ("hits" in view) return view;
  const hits = view.tried.filter((letter) => folded(view.mask).includes(letter));
  return { ...view, hits, hint: null, language: "en", vowels: [..."AEIOU"] };
}

export const isOneLetter = (text: string) => /^\p{L}\p{M}*$/u.test(text);

/** `ñ` is Ñ where the alphabet has that, and otherwise N. `ß` is S. */
export function keyFor(letter: string, { prices, language }: View) {
  const upper = letter.normalize("NFC").toLocaleUpperCase(language);
  const bases = [...new Set(folded(upper.replace("ẞ", "S")))].join("");
  return [upper, bases].find((key) => Object.hasOwn(prices, key));
}

/** QWERTY with a row for the language's own letters, or another script in its own order. */
export function keyRows({ prices }: View) {
  const alphabet = Object.keys(prices);
  if (alphabet.includes("Q")) {
    const own = alphabet.filter((letter) => !/[A-Z]/.test(letter)).join("");
    return own.length > 3 ? [...QWERTY, own] : QWERTY.map((row, n) => (n === 2 ? row + own : row));
  }
  const across = Math.ceil(alphabet.length / 3);
  return [0, 1, 2].map((row) => alphabet.slice(row * across, (row + 1) * across).join(""));
}
