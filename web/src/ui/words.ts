/** Numbers, times and lists, as a player reads them. */
import { plural, selectOrdinal, t } from "@lingui/core/macro";
import { language, locale } from "../languages/language";

export { language };

export const figure = (n: number, options?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(locale, options).format(n);

export const date = (time: string | number, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(locale, options).format(new Date(time));

export const coins = (amount: number) => plural(amount, { one: "# coin", other: "# coins" });

export const seconds = (ms: number) =>
  t`${{ seconds: figure(ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) }} s`;

export const when = (time: string) =>
  date(
    time,
    new Date(time).getFullYear() === new Date().getFullYear()
      ? { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }
      : { dateStyle: "medium", timeStyle: "short" },
  );

/** 75 seconds is 1:15, and 3,675 is 1:01:15. */
export function formatClock(total: number) {
  const two = (n: number) => String(n).padStart(2, "0");
  const [h, m, s] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return h ? `${h}:${two(m)}:${two(s)}` : `${m}:${two(s)}`;
}

export function score(value: number, unit: string | undefined) {
  if (unit === "ms") return seconds(value);
  if (unit === "coins") return coins(value);
  if (unit === "guesses") return plural(value, { one: "# guess", other: "# guesses" });
  // Any other unit is a packaged game's own word.
  return `${figure(value)} ${unit ?? ""}`.trim();
}

export const signed = (n: number) => (n < 0 ? `−${figure(-n)}` : `+${figure(n)}`);

export const listed = (names: string[]) => new Intl.ListFormat(locale).format(names);

export const languageName = (code: string) =>
  new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code;

/** A programmer's name, as a label: `turnSeconds` and `turn_seconds` are "Turn seconds". */
export const inWords = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, (_, last, first) => `${last} ${first.toLowerCase()}`)
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());

export const ordinal = (place: number) =>
  selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });
