import type { RoomLevels } from "../types";
import { fromTo } from "./Range";

export const roomLevels: RoomLevels = Object.fromEntries(
  [100, 20, 1000].map((max) => [fromTo({ low: 1, high: max }), { max }]),
);
