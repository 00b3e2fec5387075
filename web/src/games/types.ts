/** What a game's folder gives to the rest of the client. */
import type { LiveMatch, NewRoom } from "parlour-client";
import type { ComponentType, ReactNode } from "react";
import type { Game, GameInfo, MatchOf, Move, NewMatch, PackInfo, Player } from "../api/types";

/** Draws a board inside `element` and keeps it up to date. Returns a function that cleans up. */
export type Mount<G extends Game = Game> = (
  element: HTMLElement,
  match: LiveMatch<MatchOf<G>>,
  /** `language` is the page's, such as `it`. */
  page: { language: string },
) => () => void;

export interface GameEntry<G extends Game> {
  title: string;
  blurb: string;
  /** The page with the game's options. */
  path: string;
  /** A small picture of the game, for its card on the home page. */
  art: ReactNode;
  rules: ReactNode;
  /** The match that one click on "Play" starts. */
  quick: (me: Player, packs: PackInfo[]) => NewMatch;
  /** The public match to ask for. A game has only one, so that strangers meet. */
  stranger?: NewMatch;
  /** The config for "Play again", if the finished match's config cannot be sent as it is. */
  again?: (match: MatchOf<G>) => Partial<MatchOf<G>["config"]>;
  /** Without these, a room plays the game's default config. */
  roomLevels?: RoomLevels;
  /** The options form. */
  Setup: ComponentType<SetupProps>;
  /** Shown under a finished match. */
  Review?: ComponentType<{ match: MatchOf<G> }>;
  /** Draws the answer of a room's round. Without it, the answer is plain text. */
  Answer?: ComponentType<{ answer: string }>;
}

/** A game in the catalogue, bundled or from a package. */
export interface Entry extends GameEntry<Game> {
  name: string;

  /** What the server says about the game. A bundled game is listed before that is known. */
  info?: GameInfo;
}

/** The configs that a room's host chooses from, by name. The first is the default. */
export type RoomLevels = Record<string, NewRoom["config"]>;

export interface SetupProps {
  /** `fillWithBots` gives them every other seat, however many the config has. */
  start: (wanted: NewMatch & { fillWithBots?: boolean }, name?: string) => void;
  info?: GameInfo;
}

/** What `mountReact` gives to a board. */
export interface BoardProps<G extends Game> {
  match: MatchOf<G>;
  moves: Moves;
}

export interface Moves {
  play: (move: Move) => void;
  /** Moves that have no answer yet, oldest first. */
  pending: Move[];
}
