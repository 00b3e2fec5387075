export const Coins = ({ amount }: { amount: number }) => (
  <span className="coins">
    {amount.toLocaleString()}
    <span className="unseen">{amount === 1 ? " coin" : " coins"}</span>
  </span>
);
