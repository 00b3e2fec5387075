/** One player's unanswered moves in one match, as every tab sees them. */
import { newKey } from "./http.js";
import type { Shelf } from "./shelf.js";
import type { Move } from "./types.js";

/** Each has a storage key of its own, so that two tabs never write over each other's moves. */
export interface Entry {
  key: string;
  order: number;
  move: Move;
  /** Fixed at the first try: the entries that travel with it, the time, and the match's version. */
  sent?: { keys: string[]; move: Move; at: number; version: number };
}

export const MOVES = "move/";
const LONGEST_BATCH = 200;
const CELL_MOVES = ["reveal", "flag", "chord"];

export const movesOf = (player: string) => `${MOVES}${player}/`;

export class Queue {
  #folder: string;

  constructor(
    private shelf: Shelf,
    player: string,
    match: string,
  ) {
    this.#folder = `${movesOf(player)}${match}/`;
  }

  entries() {
    return this.shelf
      .names(this.#folder)
      .map((name) => this.shelf.get<Entry>(name))
      .filter((entry): entry is Entry => Boolean(entry?.key && entry.move))
      .sort((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1));
  }

  get saved() {
    return this.shelf.names(this.#folder).every((name) => this.shelf.isSaved(name));
  }

  has(key: string) {
    return Boolean(this.shelf.get(this.#folder + key));
  }

  /** The move's key. The same move twice running, with no answer between, is one move. */
  add(move: Move) {
    const last = this.entries().at(-1);
    const toggles = move.type === "flag"; // Its repeat undoes it, so that is meant.
    if (last && !toggles && JSON.stringify(last.move) === JSON.stringify(move)) return last.key;
    const entry = { key: newKey(), order: (last?.order ?? 0) + 1, move };
    this.shelf.set(this.#folder + entry.key, entry);
    return entry.key;
  }

  /** Fixes what the first entry's request holds. Minesweeper clicks that queued up go together. */
  seal(head: Entry, game: string, version: number) {
    const entries = game === "minesweeper" ? this.entries().slice(0, LONGEST_BATCH) : [];
    const end = entries.findIndex(({ move }) => !CELL_MOVES.includes(move.type));
    const clicks = end < 0 ? entries : entries.slice(0, end);
    const together = clicks.length > 1 && clicks[0]?.key === head.key ? clicks : [head];
    const moves = together.map(({ move }) => move);
    const move = moves.length > 1 ? ({ type: "batch", moves } as Move) : head.move;
    const sent = { keys: together.map(({ key }) => key), move, at: Date.now(), version };
    this.shelf.set(this.#folder + head.key, { ...head, sent });
    return sent;
  }

  /** The first goes last: while it stays, no other tab sends the rest under a new key. */
  remove(keys: string[]) {
    for (const key of [...keys].reverse()) this.shelf.set(this.#folder + key, null);
  }
}
