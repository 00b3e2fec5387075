import type { NewRoom } from "parlour-client";

/** The configs that a host chooses from, the usual one first. Other games use their defaults. */
export const LEVELS: Record<string, Record<string, NewRoom["config"]>> = {
  number: {
    "1 to 100": { max: 100 },
    "1 to 20": { max: 20 },
    "1 to 1,000": { max: 1000 },
  },
  mastermind: {
    "4 pegs, 4 colours": { codeLength: 4, colors: [..."RGBY"] },
    "3 pegs, 3 colours": { codeLength: 3, colors: [..."RGB"] },
    "6 pegs, 4 colours": { codeLength: 6, colors: [..."RGBY"] },
  },
  minesweeper: {
    "9 by 9, 10 mines": { rows: 9, cols: 9, mines: 10, noGuess: true },
    "6 by 6, 4 mines": { rows: 6, cols: 6, mines: 4, noGuess: true },
    "16 by 16, 40 mines": { rows: 16, cols: 16, mines: 40, noGuess: true },
  },
};
