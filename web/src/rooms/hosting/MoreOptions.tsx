/** The part of the host's form that is folded away. */
import { plural, t } from "@lingui/core/macro";
import type { ChangeEvent } from "react";
import { Choice, Field, Select } from "../../ui/forms";
import { DueField } from "./Due";
import { type Lesson, MOST_ROUNDS, NO_LIMIT, usualRounds, usualSeconds } from "./lesson";

const PACES = {
  live: t({ message: "Live", comment: "The class plays together, now" }),
  homework: t`Homework`,
};
const ANSWERS = {
  choices: t({ message: "Choose from a few", comment: "How pupils answer" }),
  typed: t({ message: "Type it", comment: "How pupils answer" }),
};
const SECONDS = [10, 20, 30, 45, 60, 120, 300, 600, 1800];
const PAUSES = [5, 10, 20, 60];
const TEAMS = [2, 3, 4, 5, 6, 7, 8];

const duration = (seconds: number) =>
  seconds < 60
    ? plural(seconds, { one: "# second", other: "# seconds" })
    : plural({ minutes: seconds / 60 }, { one: "# minute", other: "# minutes" });
const teamCount = (teams: number) => plural(teams, { one: "# team", other: "# teams" });

interface Props {
  game: string;
  takesList: boolean;
  /** How many rounds the list is enough for, if that is known. */
  size: number | undefined;
  lesson: Lesson;
  change: (part: Partial<Lesson>) => void;
}

export function MoreOptions({ game, takesList, size, lesson, change }: Props) {
  const { homework, typed } = lesson;
  const text = (name: "title" | "rounds" | "seconds" | "due" | "autoNext" | "teams") => ({
    value: lesson[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => change({ [name]: target.value }),
  });
  const check = (name: keyof Lesson, label: string) => (
    <label className="check">
      <input
        type="checkbox"
        checked={Boolean(lesson[name])}
        onChange={({ target }) => change({ [name]: target.checked })}
      />
      {label}
    </label>
  );
  const chosen = summary({ game, takesList, lesson });
  return (
    // A browser cannot point at a wrong field while it is folded away.
    <details onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute("open", true)}>
      <summary>
        {t`More options`}{" "}
        <small className="muted">{chosen || t`Homework, teams, time and names`}</small>
      </summary>
      <div className="stack">
        <Field label={t`Title`} maxLength={100} required={false} {...text("title")} />
        <Choice
          label={t({ message: "Pace", comment: "Live, or homework" })}
          options={PACES}
          value={homework ? "homework" : "live"}
          onChange={(pace) => change({ homework: pace === "homework" })}
        />
        {homework ? (
          <>
            <DueField
              hint={t({
                message: "If you give none, in 30 days.",
                comment: "Under the field for the due time",
              })}
              required={false}
              {...text("due")}
            />
            {check("showAnswers", t`Show a missed answer at once`)}
          </>
        ) : (
          <Select label={t`The next round starts`} {...text("autoNext")}>
            <option value="">{t`When I start it`}</option>
            {PAUSES.map((seconds) => (
              <option key={seconds} value={seconds}>
                {plural(seconds, {
                  one: "By itself, after # second",
                  other: "By itself, after # seconds",
                })}
              </option>
            ))}
          </Select>
        )}
        <div className="fields">
          <Field
            label={t`Rounds`}
            type="number"
            placeholder={String(usualRounds(game, size || undefined))}
            min={1}
            max={Math.min(size || MOST_ROUNDS, MOST_ROUNDS)}
            required={false}
            {...text("rounds")}
          />
          <Select
            label={t`Time for a round`}
            {...text("seconds")}
            value={lesson.seconds || usualSeconds(game, lesson)}
          >
            {SECONDS.map((n) => (
              <option key={n} value={n}>
                {duration(n)}
              </option>
            ))}
            <option value={NO_LIMIT}>{t`No limit`}</option>
          </Select>
        </div>
        {game === "quiz" && (
          <Choice
            label={t`How pupils answer`}
            options={ANSWERS}
            value={typed ? "typed" : "choices"}
            onChange={(mode) => change({ typed: mode === "typed" })}
          />
        )}
        {game === "quiz" && typed && check("strict", t`Every accent must be right`)}
        <Select label={t`Teams`} {...text("teams")}>
          <option value="">{t`No teams`}</option>
          {TEAMS.map((n) => (
            <option key={n} value={n}>
              {teamCount(n)}
            </option>
          ))}
        </Select>
        {takesList && check("shuffle", t`Shuffle the list`)}
        {check(
          "generatedNames",
          t({
            message: "Give pupils made-up names, such as Brave Otter",
            comment: "Use a name that your language’s list of names can make",
          }),
        )}
        {check("accountsOnly", t`Only pupils with an account can join`)}
      </div>
    </details>
  );
}

/** The form remembers its options, so it names each one that is not as usual. */
const summary = ({ game, takesList, lesson }: Omit<Props, "size" | "change">) =>
  [
    lesson.title.trim(),
    lesson.homework && t`Homework`,
    lesson.rounds &&
      plural({ rounds: Number(lesson.rounds) }, { one: "# round", other: "# rounds" }),
    lesson.seconds && (lesson.seconds === NO_LIMIT ? t`No time limit` : duration(+lesson.seconds)),
    lesson.homework
      ? lesson.showAnswers &&
        t({ message: "Shows answers", comment: "In a summary of a room’s options" })
      : lesson.autoNext &&
        t({ message: "Moves on by itself", comment: "In a summary of a room’s options" }),
    game === "quiz" &&
      lesson.typed &&
      (lesson.strict
        ? t({ message: "Typed, with every accent", comment: "Of answers" })
        : t({ message: "Typed", comment: "Of answers" })),
    takesList && !lesson.shuffle && t({ message: "Not shuffled", comment: "Of a list" }),
    lesson.teams && teamCount(Number(lesson.teams)),
    lesson.generatedNames && t`Made-up names`,
    lesson.accountsOnly && t`Accounts only`,
  ]
    .filter(Boolean)
    .join(" · ");
