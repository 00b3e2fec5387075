import { t } from "@lingui/core/macro";
import { Choice, Field, Form } from "../../ui/forms";
import { StartButton, waitIn } from "../StartButton";
import { StrangerTerms } from "../StrangerTerms";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";
import { SHORTEST_TURN, STRANGER } from "./terms";

const RIVALS = { bot: t`A bot`, friend: t`A friend`, stranger: t`A stranger` };
const RUNS = { rising: t`Any higher card`, straight: t`Only the next rank` };

export function Setup({ start }: SetupProps) {
  const { options, choice, figure } = useOptions("cards", {
    rival: "bot" as keyof typeof RIVALS,
    run: "rising" as keyof typeof RUNS,
    faceUp: "4",
    seconds: "",
  });
  const { rival, run, faceUp, seconds } = options;
  function submit(field: (name: string) => string) {
    if (rival === "stranger") return start(STRANGER, field("name"));
    const config = { run, faceUp: Number(faceUp), turnSeconds: Number(seconds) || undefined };
    start(
      { game: "cards", config, bots: rival === "bot" ? 1 : 0, ...waitIn(field) },
      field("name"),
    );
  }
  return (
    <Form className="stack" onSubmit={submit}>
      <Choice label={t`Play against`} options={RIVALS} {...choice("rival")} />
      {rival === "stranger" ? (
        <StrangerTerms />
      ) : (
        <>
          <Choice label={t`A run goes on with`} options={RUNS} {...choice("run")} />
          <div className="fields">
            <Field label={t`Cards face up`} min={0} max={52} {...figure("faceUp")} />
            <Field
              label={t`Seconds a turn`}
              min={SHORTEST_TURN}
              max={86_400}
              required={false}
              placeholder={t({
                message: "As usual",
                comment: "In an empty box: the default is used",
              })}
              {...figure("seconds")}
            />
          </div>
        </>
      )}
      <StartButton friends={rival === "friend"} stranger={rival === "stranger"} />
    </Form>
  );
}
