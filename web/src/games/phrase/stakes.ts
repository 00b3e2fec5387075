import { t } from "@lingui/core/macro";
import { useGames } from "../../api/queries";
import { coins } from "../../ui/words";

/** What the server pays and charges, in words. A player never pays more than their `balance`. */
export function useStakes(balance?: number | null) {
  const stakes = useGames().data?.phraseStakes;
  const some = t({
    message: "coins",
    comment: "Stands for an amount, such as 5 coins, until it is known",
  });
  return {
    reward: stakes ? coins(stakes.reward) : some,
    penalty: stakes ? coins(Math.min(stakes.timeoutPenalty, balance ?? Infinity)) : some,
  };
}
