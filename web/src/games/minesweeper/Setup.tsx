import { t } from "@lingui/core/macro";
import { Choice, Field, Form } from "../../ui/forms";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";

const LEVELS = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
  custom: { rows: 12, cols: 12, mines: 24 },
};
type Level = keyof typeof LEVELS;
const SIZES = ["rows", "cols", "mines"] as const;
const LEVEL_NAMES = {
  beginner: t`Beginner`,
  intermediate: t`Intermediate`,
  expert: t`Expert`,
  custom: t({ message: "Custom", comment: "A level whose size the player sets" }),
};

export function Setup({ start }: SetupProps) {
  const { options, set, figure } = useOptions("minesweeper", {
    ...LEVELS.beginner,
    noGuess: false,
  });
  const fits = (level: Level) => SIZES.every((size) => LEVELS[level][size] === +options[size]);
  function submit() {
    const { rows, cols, mines, noGuess } = options;
    start({ game: "minesweeper", config: { rows: +rows, cols: +cols, mines: +mines, noGuess } });
  }
  return (
    <Form className="stack" onSubmit={submit}>
      <Choice
        label={t`Level`}
        options={LEVEL_NAMES}
        value={(Object.keys(LEVELS) as Level[]).find(fits) ?? "custom"}
        onChange={(level) => set(LEVELS[level])}
      />
      <div className="fields">
        <Field label={t`Rows`} min={1} max={100} {...figure("rows")} />
        <Field label={t`Columns`} min={1} max={100} {...figure("cols")} />
        <Field label={t`Mines`} min={1} {...figure("mines")} />
      </div>
      <label className="check">
        <input
          type="checkbox"
          checked={options.noGuess}
          onChange={(event) => set({ noGuess: event.target.checked })}
        />
        {t`No guessing: logic alone clears the board (unranked)`}
      </label>
      <button type="submit" className="primary">
        {t`Start`}
      </button>
    </Form>
  );
}
