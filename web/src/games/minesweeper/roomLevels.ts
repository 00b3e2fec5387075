import { t } from "@lingui/core/macro";
import type { RoomLevels } from "../types";

const level = (side: number, mines: number) => ({
  [t({
    message: `${side} by ${side}, ${mines} mines`,
    comment: "A minefield with 4, 10 or 40 mines",
  })]: { rows: side, cols: side, mines, noGuess: true },
});

export const roomLevels: RoomLevels = { ...level(9, 10), ...level(6, 4), ...level(16, 40) };
