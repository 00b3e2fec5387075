/** What the pages need to know about each game. */
import type { ComponentType, ReactNode } from "react";
import type { Game, Match, MatchOf, Move, NewMatch, Player } from "../api/types";
import { cards } from "./cards";
import { mastermind } from "./mastermind";
import { minesweeper } from "./minesweeper";
import { number } from "./number";
import { phrase } from "./phrase";

export interface Moves {
  play: (move: Move) => void;
  /** Moves that have no answer yet, oldest first. */
  pending: Move[];
}

export interface BoardProps<G extends Game> {
  match: MatchOf<G>;
  moves: Moves;
}

export interface SetupProps {
  start: (wanted: NewMatch, name?: string) => void;
}

export interface Entry<G extends Game> {
  title: string;
  blurb: string;
  /** The page with its options. */
  path: string;
  art: ReactNode;
  rules: ReactNode;
  /** What one click on "Play" starts. */
  quick: (me: Player) => NewMatch;
  /** The public match to ask for. There is one for each game, so that strangers meet. */
  stranger?: NewMatch;
  /** The config for "Play again", if the match's own will not do. */
  again?: (match: MatchOf<G>) => Partial<MatchOf<G>["config"]>;
  Setup: ComponentType<SetupProps>;
  Board: ComponentType<BoardProps<G>>;
  Review?: ComponentType<{ match: MatchOf<G> }>;
}

export const GAMES = { phrase, mastermind, cards, number, minesweeper };
/** The API may have more games than this client can show. */
export type KnownGame = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as KnownGame[];

export const isGame = (name: string): name is KnownGame => Object.hasOwn(GAMES, name);
export const titleOf = (name: string) => (isGame(name) ? GAMES[name].title : name);

/** TypeScript cannot see that an entry found by `match.game` fits that match. */
export const entryFor = (match: Match) => GAMES[match.game as KnownGame] as unknown as Entry<Game>;
