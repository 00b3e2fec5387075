/** What each column of a list is for. */
import { t } from "@lingui/core/macro";
import type { Preview } from "../api/types";
import { MOST_WRONG } from "./entries";
import type { Choices } from "./source";

export type Column = Preview["columns"]["found"][number];
export type Role = NonNullable<Column["role"]> | "unused";

export const ROLE_NAMES: Record<Role, string> = {
  text: t`Answer`,
  hint: t`Hint`,
  also: t({ message: "Also right", comment: "Other answers that count as right" }),
  wrong: t`Wrong choice`,
  unused: t`Not used`,
  choice: t`Choice`,
  correct: t`Right choice`,
};

export const roleOf = (column: Column): Role => column.role ?? "unused";

/** The roles that a column can be given, with the one that it has. */
export function rolesFor(columns: Column[], column: Column): Role[] {
  const role = roleOf(column);
  // These come only from a format such as Kahoot's, and choosing the answers overrules them.
  if (role === "choice" || role === "correct") return ["text", role];
  if (columns.length === 1 && role === "text") return ["text"];
  const others = columns.filter((other) => other !== column && other.role === "wrong");
  const roles: Role[] = ["text", "hint", "also", "wrong", "unused"];
  return roles.filter((each) => each !== "wrong" || role === each || others.length < MOST_WRONG);
}

/** The choices that give a column a role. A column that must give that role up takes its old one. */
export function withRole(columns: Column[], chosen: Column, role: Role): Choices {
  const roles = new Map(columns.map((column) => [column.number, roleOf(column)]));
  const holders = (...wanted: Role[]) =>
    [...roles].filter(([, held]) => wanted.includes(held)).map(([number]) => number);
  const old = roleOf(chosen);
  const [displaced] = role === "wrong" || role === "unused" ? [] : holders(role);
  if (displaced) roles.set(displaced, old);
  // There must be answers, so they move on to the next column that is free to give them.
  const [heir] = old === "text" && !displaced ? holders("hint", "unused") : [];
  if (heir) roles.set(heir, "text");
  roles.set(chosen.number, role);

  const changed = [old, role];
  return {
    column: holders("text")[0]?.toString(),
    hintColumn: String(holders("hint")[0] ?? "none"),
    // Left alone, a header can name several columns of other answers.
    ...(changed.includes("also") && {
      alsoColumn: String(role === "also" ? chosen.number : (holders("also")[0] ?? "none")),
    }),
    ...(changed.includes("wrong") && { wrongColumns: holders("wrong").map(String) }),
  };
}

/** The choices that swap answers and hints, or null if the list does not have both. */
export function swapped(columns: Column[]) {
  const [text, hint] = ["text", "hint"].map((role) => columns.find((each) => each.role === role));
  return text && hint ? withRole(columns, hint, "text") : null;
}
