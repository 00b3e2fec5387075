/** Numbers, times and outcomes, as a player reads them. */
import { isUnnamed } from "./api/session";
import type { Match } from "./api/types";

export const count = (n: number, one: string, many = `${one}s`) =>
  `${n.toLocaleString()} ${n === 1 ? one : many}`;

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export const when = (time: string) =>
  new Date(time).toLocaleString(
    [],
    new Date(time).getFullYear() === new Date().getFullYear()
      ? { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }
      : { dateStyle: "medium" },
  );

/** 75 seconds is 1:15, and 3,675 is 1:01:15. */
export function clockFace(total: number) {
  const two = (n: number) => String(n).padStart(2, "0");
  const [h, m, s] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return h ? `${h}:${two(m)}:${two(s)}` : `${m}:${two(s)}`;
}

export function score(value: number, unit: string | undefined) {
  if (unit === "ms") return seconds(value);
  if (unit === "coins") return count(value, "coin");
  if (unit === "guesses") return count(value, "guess", "guesses");
  return `${value.toLocaleString()} ${unit ?? ""}`.trim();
}

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

export const listed = (names: string[]) => new Intl.ListFormat("en").format(names);

/** What a match and its line in a list have in common. */
type Seated = Pick<Match, "players" | "you">;

export const mySeat = ({ players, you }: Seated) => players.find(({ seat }) => seat === you);

export const rivals = ({ players, you }: Seated) => players.filter(({ seat }) => seat !== you);

export function seatName({ players, you }: Seated, seat: number) {
  if (seat === you) return "You";
  const player = players.find((taken) => taken.seat === seat);
  if (!player) return "An empty seat";
  if (!player.name) return "A departed player";
  // A guest may take any name, even an account's.
  if (player.guest && !player.bot && !isUnnamed(player)) return `${player.name} (guest)`;
  return player.name.toLowerCase() === "you" ? `“${player.name}”` : player.name;
}

const ENDINGS = new Map([
  ["exploded", "You hit a mine"],
  ["exhausted", "Out of tries"],
  ["draw", "A draw"],
  ["timeout", "Out of time"],
  ["resigned", "You gave up"],
  ["abandoned", "Called off"],
]);

/** How a match ended for me. The result's `reason` may be about another seat, so mine leads. */
export function outcome({ reason, winners }: NonNullable<Match["result"]>, match: Seated) {
  if (match.you !== null && winners.includes(match.you)) return "You won";
  const mine = mySeat(match)?.outcome;
  const alone = rivals(match).length === 0;
  return ENDINGS.get(mine ?? reason) ?? ((alone && ENDINGS.get(reason)) || "You lost");
}

export const languageName = (code: string) =>
  new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
