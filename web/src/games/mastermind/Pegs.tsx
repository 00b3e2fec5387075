import { plural, t } from "@lingui/core/macro";
import type { CSSProperties } from "react";

const FITS_A_PHONE = 6;

/** Each colour also has its own letter and, for the first few, its own shape. */
export const COLOURS: Record<string, string> = {
  R: t`Red`,
  G: t`Green`,
  B: t`Blue`,
  Y: t`Yellow`,
  O: t`Orange`,
  P: t`Purple`,
  W: t`White`,
  K: t`Black`,
};

export const colourName = (colour: string) => COLOURS[colour] ?? colour;

const LETTERS: Record<string, string> = {
  R: t({
    message: "R",
    context: "The letter on a red peg",
    comment: "One capital, which is also its key. The eight pegs' letters must differ",
  }),
  G: t({ message: "G", context: "The letter on a green peg" }),
  B: t({ message: "B", context: "The letter on a blue peg" }),
  Y: t({ message: "Y", context: "The letter on a yellow peg" }),
  O: t({ message: "O", context: "The letter on an orange peg" }),
  P: t({ message: "P", context: "The letter on a purple peg" }),
  W: t({ message: "W", context: "The letter on a white peg" }),
  K: t({ message: "K", context: "The letter on a black peg" }),
};

/** What a peg shows, and the key that types it. */
export const colourLetter = (colour: string) => LETTERS[colour] ?? colour;

export const Peg = ({ colour }: { colour?: string }) => (
  <span className={colour ? "peg" : "peg hole"} data-colour={colour}>
    {colour && colourLetter(colour)}
  </span>
);

export function Pegs({ code, length = 0 }: { code: string; length?: number }) {
  const colours = [...code];
  const holes = Math.max(length, colours.length);
  // Where a long row does not fit, it breaks in the middle, so that all rows line up.
  const folded = holes > FITS_A_PHONE ? Math.ceil(holes / 2) : holes;
  return (
    <span
      className="pegs"
      role="img"
      aria-label={colours.map(colourName).join(", ") || t`No pegs`}
      style={{ "--holes": holes, "--folded": folded } as CSSProperties}
    >
      {Array.from({ length: holes }, (_, place) => (
        <Peg key={`${place}${colours[place]}`} colour={colours[place]} />
      ))}
    </span>
  );
}

export const marksInWords = ({ exact, near }: { exact: number; near: number }) =>
  t({
    message: `${plural(exact, { one: "# exact", other: "# exact" })}, ${plural(near, { one: "# near", other: "# near" })}`,
    comment: "How many pegs are in the right place, and how many only have the right colour",
  });

export function Marks({ exact, near, code }: { exact: number; near: number; code: string }) {
  const kind = (place: number) => (place < exact ? "exact" : place < exact + near ? "near" : "");
  return (
    <span className="marks" role="img" aria-label={marksInWords({ exact, near })}>
      {[...code].map((_, place) => (
        <i key={place} className={kind(place)} />
      ))}
    </span>
  );
}
