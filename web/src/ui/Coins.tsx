import { coins, figure } from "./words";

export const Coins = ({ amount }: { amount: number }) => (
  <span className="coins">
    <span aria-hidden="true">{figure(amount)}</span>
    <span className="unseen">{coins(amount)}</span>
  </span>
);
