import { t } from "@lingui/core/macro";
import type { RoomLevels } from "../types";

const level = (pegs: number, colours: number) => ({
  [t({ message: `${pegs} pegs, ${colours} colours`, comment: "Both are from 3 to 6" })]: {
    codeLength: pegs,
    colors: [..."RGBY"].slice(0, colours),
  },
});

export const roomLevels: RoomLevels = { ...level(4, 4), ...level(3, 3), ...level(6, 4) };
