/** The bundled boards. They are not in the catalogue, which is part of the first load. */
import { Board as CardsBoard } from "./cards/Board";
import { Board as MastermindBoard } from "./mastermind/Board";
import { Board as MinesweeperBoard } from "./minesweeper/Board";
import { mountReact } from "./mountReact";
import { Board as NumberBoard } from "./number/Board";
import { Board as PhraseBoard } from "./phrase/Board";
import { Board as QuizBoard } from "./quiz/Board";
import type { Mount } from "./types";

const MOUNTS = {
  cards: mountReact(CardsBoard),
  mastermind: mountReact(MastermindBoard),
  minesweeper: mountReact(MinesweeperBoard),
  number: mountReact(NumberBoard),
  phrase: mountReact(PhraseBoard),
  quiz: mountReact(QuizBoard),
};

// TypeScript cannot see that a board found by `match.game` fits that match.
export const BOARDS = new Map(Object.entries(MOUNTS) as [string, Mount][]);
