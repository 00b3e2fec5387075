/** The outbox: moves go in order, one request at a time, and each is sent until it is answered. */
import { useEffect, useRef, useState } from "react";
import { ApiError, api, newKey, queries, retryDelay } from "./client";
import { held, kept } from "./match";
import type { Move } from "./types";

const LONGEST_BATCH = 200;

type CellMove = Extract<Move, { type: "batch" }>["moves"][number];
export const isCellMove = (move: Move): move is CellMove =>
  ["reveal", "flag", "chord"].includes(move.type);

export interface Moves {
  play: (move: Move) => void;
  /** Moves that have no answer yet, oldest first. */
  pending: Move[];
  /** The last refusal, or while `stalled`, what holds the moves up. */
  error: ApiError | null;
  stalled: boolean;
}

/** Minesweeper clicks that queued up behind a request travel together. */
function nextRequest(first: Move, queue: Move[]): [Move, number] {
  const moves = queue.filter(isCellMove).slice(0, LONGEST_BATCH);
  return moves.length > 1 ? [{ type: "batch", moves }, moves.length] : [first, 1];
}

async function deliver(id: string, move: Move, onStall: (error: ApiError) => void) {
  // One key for every try: if a reply was lost, the server does not play the move twice.
  const params = { path: { id }, header: { "Idempotency-Key": newKey() } };
  for (let failures = 0; ; failures++) {
    try {
      return await kept(api.POST("/v2/matches/{id}/moves", { params, body: move }));
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      if (failures > 0) onStall(error);
      await new Promise((wake) => setTimeout(wake, retryDelay(failures, error)));
    }
  }
}

export function useMoves(id: string): Moves {
  const queue = useRef<Move[]>([]).current;
  const [pending, setPending] = useState<Move[]>([]);
  const [error, setError] = useState<ApiError | null>(null);
  const stalled = error?.passing ?? false;

  async function drain() {
    for (let first = queue[0]; first; first = queue[0]) {
      const [move, count] = nextRequest(first, queue);
      try {
        if (held(id)?.status === "playing") await deliver(id, move, setError);
        setError((shown) => (shown?.passing ? null : shown));
      } catch (refusal) {
        setError(refusal as ApiError);
        queries.invalidateQueries({ queryKey: ["match", id] });
      }
      queue.splice(0, count);
      setPending([...queue]);
    }
  }

  function play(move: Move) {
    queue.push(move);
    setPending([...queue]);
    if (queue.length > 1) return;
    setError(null);
    drain();
  }

  useEffect(() => {
    if (!stalled) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [stalled]);

  return { play, pending, error, stalled };
}
