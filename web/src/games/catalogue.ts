/** Every game that the server has. Other features reach a game through this file or `Board`. */
import { useMemo } from "react";
import { useGames } from "../api/queries";
import { cards } from "./cards";
import { mastermind } from "./mastermind";
import { minesweeper } from "./minesweeper";
import { number } from "./number";
import { packaged } from "./packaged";
import { phrase } from "./phrase";
import { quiz } from "./quiz";
import type { Entry } from "./types";

const BUNDLED = { phrase, mastermind, cards, number, minesweeper, quiz };

/** The bundled games are there at once. The others follow when the server has listed them. */
export function useEntries() {
  const listed = useGames().data?.items;
  return useMemo(() => {
    const entries = new Map<string, Entry>();
    for (const [name, entry] of Object.entries(BUNDLED)) {
      // TypeScript cannot see that an entry found by `match.game` fits that match.
      entries.set(name, { name, ...entry } as unknown as Entry);
    }
    for (const info of listed ?? []) {
      entries.set(info.name, { ...(entries.get(info.name) ?? packaged(info)), info });
    }
    return [...entries.values()];
  }, [listed]);
}

/** Undefined if the server has no such game, or has not listed its games yet. */
export const useEntry = (game: string | undefined) =>
  useEntries().find(({ name }) => name === game);

export function useTitleOf() {
  const entries = useEntries();
  return (game: string) => entries.find(({ name }) => name === game)?.title ?? game;
}

/** The class of the element round a board. A package's name could be any class of the client's. */
export const frameClass = (game: string) =>
  Object.hasOwn(BUNDLED, game) ? `match ${game}` : "match";
