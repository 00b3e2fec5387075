import { t } from "@lingui/core/macro";
import { Link } from "react-router";
import { useGames } from "../../api/queries";
import { starterInsteadOf } from "../starter";

/** For a player with coins, whose usual game is staked and may be in another language. */
export function PracticeOffer() {
  const pack = starterInsteadOf("standard", useGames().data?.packs);
  return (
    pack && (
      <Link to={`/game?pack=${pack}`}>
        {t({
          message: "Practise in English, with no coins.",
          comment: "Name the language of this catalogue in place of English",
        })}
      </Link>
    )
  );
}
