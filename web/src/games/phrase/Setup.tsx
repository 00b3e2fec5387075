import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "react-router";
import { useGames } from "../../api/queries";
import { useMe } from "../../api/session";
import { PackSelect, usePackChoice } from "../../packs/PackSelect";
import { phrasesIn } from "../../packs/queries";
import { Field, Form } from "../../ui/forms";
import { Loading, SignInLink } from "../../ui/Page";
import { coins, languageName } from "../../ui/words";
import { starterInsteadOf } from "../starter";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";
import { PracticeOffer } from "./PracticeOffer";
import { useStakes } from "./stakes";

export function Setup({ start }: SetupProps) {
  const me = useMe();
  const { options, set, figure } = useOptions("phrase", { pack: "", practice: false, seconds: "" });
  const balance = me.data?.coins ?? null;
  const starter = starterInsteadOf("demo", useGames().data?.packs);
  const usual = balance ? "standard" : (starter ?? "demo");
  const choice = usePackChoice(options.pack || usual, (pack) => set({ pack }));
  const { name, pack } = choice;
  if (me.data === undefined || choice.loading) return <Loading error={me.error ?? choice.error} />;

  const canStake = Boolean(balance && pack && !pack.practiceOnly && name !== "demo");
  const staked = canStake && !options.practice;

  function submit() {
    const seconds = (!staked && Number(options.seconds)) || undefined;
    choice.keep();
    start({
      game: "phrase",
      config: { pack: name, practice: !staked && name !== "demo", seconds },
    });
  }
  return (
    <Form className="stack" onSubmit={submit}>
      <PackSelect
        choice={choice}
        hint={
          pack &&
          t`${plural({ phrases: phrasesIn(pack) }, { one: "# phrase", other: "# phrases" })} in ${{ language: languageName(pack.language) }}.`
        }
      />
      {canStake && (
        <label className="check">
          <input
            type="checkbox"
            checked={options.practice}
            onChange={(event) => set({ practice: event.target.checked })}
          />
          {t`Practice, with no coins and no ranking`}
        </label>
      )}
      {pack && !staked && (
        <Field
          label={t`Seconds on the clock`}
          placeholder={t({ message: "As usual", comment: "In an empty box: the default is used" })}
          min={10}
          max={3600}
          required={false}
          {...figure("seconds")}
        />
      )}
      {pack && <Terms {...{ staked, balance }} demo={name === "demo"} />}
      <button type="submit" className="primary" disabled={!pack}>
        {t`Start the clock`}
      </button>
    </Form>
  );
}

function Terms({
  staked,
  demo,
  balance,
}: {
  staked: boolean;
  demo: boolean;
  balance: number | null;
}) {
  const { reward, penalty } = useStakes(balance);
  if (staked && balance) {
    return (
      <p>
        {t`You have ${{ coins: coins(balance) }}. A win pays ${reward}, and running out of time costs ${penalty}.`}{" "}
        <PracticeOffer />
      </p>
    );
  }
  return (
    <p>
      {demo
        ? t`This is the demo, with no coins at stake.`
        : t`This is practice, with no coins at stake.`}{" "}
      {balance === null && demo && (
        <Trans comment="Them: coins">
          <SignInLink>Sign in</SignInLink> to play for them.
        </Trans>
      )}
      {balance === 0 && (
        <Trans>
          You are out of coins. <Link to="/">Win a daily puzzle</Link> to earn some.
        </Trans>
      )}
    </p>
  );
}
