import { t } from "@lingui/core/macro";
import { Choice, Field, Form } from "../../ui/forms";
import { StartButton, waitIn } from "../StartButton";
import { StrangerTerms } from "../StrangerTerms";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";
import { COLOURS } from "./Pegs";
import { STRANGER } from "./terms";

const COMPANY = {
  solo: t`Solo`,
  bot: t`Against a bot`,
  friends: t`With friends`,
  stranger: t`Against a stranger`,
};

export function Setup({ start }: SetupProps) {
  const { options, choice, figure } = useOptions("mastermind", {
    company: "solo" as keyof typeof COMPANY,
    colours: "4",
    pegs: "6",
    rounds: "10",
    players: "2",
  });
  const { company } = options;
  function submit(field: (name: string) => string) {
    if (company === "stranger") return start(STRANGER, field("name"));
    const config = {
      colors: Object.keys(COLOURS).slice(0, Number(options.colours)),
      codeLength: Number(options.pegs),
      maxAttempts: Number(options.rounds),
      players: { solo: 1, bot: 2, friends: Number(options.players) }[company],
    };
    start(
      { game: "mastermind", config, bots: company === "bot" ? 1 : 0, ...waitIn(field) },
      field("name"),
    );
  }
  return (
    <Form className="stack" onSubmit={submit}>
      <Choice label={t`Play`} options={COMPANY} {...choice("company")} />
      {company === "stranger" ? (
        <StrangerTerms />
      ) : (
        <div className="fields">
          <Field label={t`Colours`} min={2} max={8} {...figure("colours")} />
          <Field label={t`Pegs`} min={1} max={12} {...figure("pegs")} />
          <Field label={t`Rounds`} min={1} max={100} {...figure("rounds")} />
          {company === "friends" && (
            <Field label={t`Players`} min={2} max={8} {...figure("players")} />
          )}
        </div>
      )}
      <StartButton friends={company === "friends"} stranger={company === "stranger"} />
    </Form>
  );
}
