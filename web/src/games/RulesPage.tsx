import "./rules.css";
import { t } from "@lingui/core/macro";
import { Link } from "react-router";
import { Heading } from "../ui/Page";
import { useEntries } from "./catalogue";

export const Rules = () => (
  <div className="medium stack">
    <Heading title={t`Rules`}>
      {t`Anyone can play as a guest. An account adds 100 coins, the daily puzzles and a place on the leaderboards.`}
    </Heading>
    {useEntries().map(({ name, art, title, rules, path }) => (
      <section key={name} id={name} className="panel rules">
        <div className="felt art" aria-hidden="true">
          {art}
        </div>
        <div>
          <h2>{title}</h2>
          {rules}
          <Link to={path}>{t`Play ${title}`}</Link>
        </div>
      </section>
    ))}
  </div>
);
