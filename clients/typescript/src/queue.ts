/** One player's unanswered moves in one match, as every tab sees them. */
import type { ParlourError } from "./errors.js";
import { newKey } from "./http.js";
import type { Shelf } from "./shelf.js";
import type { Match, Move } from "./types.js";

/** The turn that a move is meant for. `deadline` is null unless the player may move in it. */
export type Turn = Pick<Match, "movesMade" | "deadline">;

/** A move, or giving up. */
export type Action = { move?: Move; resign?: { onlyIfWaiting: boolean } };

/** Each has a storage key of its own, so that two tabs never write over each other's moves. */
export interface Entry extends Action {
  key: string;
  order: number;
  /** An entry that waits behind another gets this from that one's answer. */
  turn?: Turn;
  /** Fixed at the first try: the entries that travel with it, and the match's version. */
  sent?: { keys: string[]; move?: Move; version: number };
}

/** What a tab tells the others when it drops entries. */
export interface Refusal {
  match: string;
  keys: string[];
  problem: ConstructorParameters<typeof ParlourError>[0];
}

export const MOVES = "move/";
export const REFUSAL = "refusal";
const LONGEST_BATCH = 200;
const CELL_MOVES = ["reveal", "flag", "chord"];

export const movesOf = (player: string) => `${MOVES}${player}/`;

export const turnOf = ({ movesMade, deadline, mayMove, you }: Match): Turn => ({
  movesMade,
  deadline: mayMove.some((seat) => seat === you) ? deadline : null,
});

const asText = ({ move, resign }: Action) => JSON.stringify([move, resign]);

export class Queue {
  #folder: string;

  constructor(
    private shelf: Shelf,
    player: string,
    private match: string,
  ) {
    this.#folder = `${movesOf(player)}${match}/`;
  }

  entries() {
    return this.shelf
      .names(this.#folder)
      .map((name) => this.shelf.get<Entry>(name))
      .filter((entry): entry is Entry => Boolean(entry?.key && (entry.move || entry.resign)))
      .sort((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1));
  }

  /** The entries that may still change `match`. A move that it has counted past never will. */
  ahead(match: Match | undefined) {
    const entries = this.entries();
    const [head] = entries;
    const past = head?.move && head.turn && match && match.movesMade > head.turn.movesMade;
    return past ? entries.slice(head.sent?.keys.length ?? 1) : entries;
  }

  get saved() {
    return this.shelf.names(this.#folder).every((name) => this.shelf.isSaved(name));
  }

  has(key: string) {
    return Boolean(this.shelf.get(this.#folder + key));
  }

  /** The entry's key. The same action twice running, with no answer between, is one action. */
  add(action: Action, seen: Match | undefined) {
    const same = this.ahead(seen).at(-1);
    const toggles = action.move?.type === "flag"; // Its repeat undoes it, so that is meant.
    if (same && !toggles && asText(same) === asText(action)) return same.key;
    const last = this.entries().at(-1);
    const turn = seen && !last ? turnOf(seen) : undefined;
    return this.#put({ key: newKey(), order: (last?.order ?? 0) + 1, ...action, turn }).key;
  }

  /** Fixes what the first entry's request holds. Minesweeper clicks that queued up go together. */
  seal(head: Entry, match: Match) {
    const { sent = this.#bundle(head, match) } = head;
    // With no turn stored, a change since the first try may be this player's own move. A count
    // from before it lets only a key that the server knows succeed.
    const doubt = sent.version < match.version ? 1 : 0;
    const { turn = { ...turnOf(match), movesMade: Math.max(0, match.movesMade - doubt) } } = head;
    const sealed = { ...head, sent, turn };
    return head.sent && head.turn ? sealed : this.#put(sealed);
  }

  /** Removes entries. If the first is one of them, the one that takes its place is for `turn`. */
  remove(keys: string[], turn: Turn | undefined) {
    const entries = this.entries();
    const next = entries.find(({ key }) => !keys.includes(key));
    if (next && next !== entries[0]) this.#put({ ...next, turn });
    // The first goes last: while it stays, no other tab sends the rest under a new key.
    for (const key of [...keys].reverse()) this.shelf.set(this.#folder + key, null);
  }

  /** Other tabs hear of each change to the storage, so the note need not stay there. */
  announce(keys: string[], { code, message, cause, errors }: ParlourError) {
    const problem = { code, detail: message, cause, errors };
    this.shelf.set(REFUSAL, { match: this.match, keys, problem } satisfies Refusal);
    this.shelf.set(REFUSAL, null);
  }

  #bundle(head: Entry, { game, version }: Match) {
    const entries = game === "minesweeper" ? this.entries().slice(0, LONGEST_BATCH) : [];
    const end = entries.findIndex(({ move }) => !move || !CELL_MOVES.includes(move.type));
    const clicks = end < 0 ? entries : entries.slice(0, end);
    const together = clicks.length > 1 && clicks[0]?.key === head.key ? clicks : [head];
    const moves = together.map(({ move }) => move);
    const move = moves.length > 1 ? ({ type: "batch", moves } as Move) : head.move;
    return { keys: together.map(({ key }) => key), move, version };
  }

  #put<E extends Entry>(entry: E) {
    this.shelf.set(this.#folder + entry.key, entry);
    return entry;
  }
}
