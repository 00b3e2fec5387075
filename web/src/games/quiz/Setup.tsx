import { plural, t } from "@lingui/core/macro";
import { useGames } from "../../api/queries";
import type { PackSummary } from "../../api/types";
import { PackSelect, usePackChoice } from "../../packs/PackSelect";
import { Choice, Field, Form } from "../../ui/forms";
import { Loading } from "../../ui/Page";
import { starterIn } from "../starter";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";

const MODES = {
  choices: t({ message: "Choose", comment: "A way to answer: pick one of the choices" }),
  typed: t({ message: "Type", comment: "A way to answer: write it" }),
};
const USUAL = {
  mode: "choices" as keyof typeof MODES,
  strict: false,
  questions: "10",
  seconds: "20",
};

/** A pack that has no count of its questions may still have some. */
const hasQuestions = ({ playable }: Pick<PackSummary, "playable">) => playable?.quiz !== 0;

export function Setup({ start }: SetupProps) {
  const usual = { ...USUAL, pack: starterIn(useGames().data?.packs) ?? "words" };
  const { options, set, choice, figure } = useOptions("quiz", usual);
  const packs = usePackChoice(options.pack, (pack) => set({ pack }));
  if (packs.loading) return <Loading error={packs.error} />;
  const size = packs.pack?.playable?.quiz;
  const typed = options.mode === "typed";
  function submit() {
    packs.keep();
    const config = {
      pack: packs.name,
      mode: options.mode,
      strict: typed && options.strict,
      questions: Number(options.questions),
      seconds: Number(options.seconds),
    };
    start({ game: "quiz", config });
  }
  const hint = size
    ? plural(size, { one: "It has # question.", other: "It has # questions." })
    : t`It has no hints to ask as questions.`;
  return (
    <Form className="stack" onSubmit={submit}>
      <PackSelect choice={packs} suits={hasQuestions} hint={size === undefined ? size : hint} />
      <Choice label={t`How to answer`} options={MODES} {...choice("mode")} />
      {typed && (
        <label className="check">
          <input
            type="checkbox"
            checked={options.strict}
            onChange={(event) => set({ strict: event.target.checked })}
          />
          {t`Every accent must be right`}
        </label>
      )}
      <Field label={t`Questions`} min={1} max={50} {...figure("questions")} />
      <Field label={t`Seconds for each question`} min={5} max={3600} {...figure("seconds")} />
      <button type="submit" className="primary" disabled={!packs.pack || size === 0}>
        {t`Start`}
      </button>
    </Form>
  );
}
