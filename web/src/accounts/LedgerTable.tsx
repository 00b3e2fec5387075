import { t } from "@lingui/core/macro";
import type { Item } from "parlour-client";
import { Link } from "react-router";
import { figure, signed, when } from "../ui/words";

const REASONS: Record<string, string> = {
  opening: t`Welcome gift`,
  letter: t`Bought a letter`,
  miss: t`Missed a letter`,
  win: t`Solved a phrase`,
  timeout: t`Ran out of time`,
  daily: t`Won a daily puzzle`,
  refund: t`The match was called off`,
  grant: t`By an operator`,
};

interface Props {
  rows: Item<"GET /v2/me/ledger">[];
  /** Only their own player can open the matches. */
  mine?: boolean;
}

export const LedgerTable = ({ rows, mine }: Props) => (
  <table className="list">
    <thead>
      <tr>
        <th>{t({ message: "What", comment: "A column of the ledger: why coins came or went" })}</th>
        <th className="wide-only">{t`When`}</th>
        <th className="figure">{t`Coins`}</th>
        <th className="figure">{t`Balance`}</th>
      </tr>
    </thead>
    <tbody>
      {rows.map(({ at, amount, balance, reason, matchId }, row) => {
        const what = REASONS[reason] ?? reason;
        return (
          <tr key={row}>
            <td>{mine && matchId ? <Link to={`/match/${matchId}`}>{what}</Link> : what}</td>
            <td className="wide-only muted">{when(at)}</td>
            <td className={amount > 0 ? "figure gain" : "figure"}>{signed(amount)}</td>
            <td className="figure">{figure(balance)}</td>
          </tr>
        );
      })}
    </tbody>
  </table>
);
