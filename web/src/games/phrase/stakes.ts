import { useGames } from "../../api/queries";
import { coins } from "../../ui/words";

/** What the server pays and charges, in words. A player never pays more than their `balance`. */
export function useStakes(balance?: number | null) {
  const stakes = useGames().data?.phraseStakes;

  return {
    reward: stakes ? coins(stakes.reward) : "…",
    penalty: stakes ? coins(Math.min(stakes.timeoutPenalty, balance ?? Infinity)) : "…",
  };
}
