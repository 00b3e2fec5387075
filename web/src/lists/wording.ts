/** What the server says of a list or of one of its rows, in the teacher's language. */
import { plural, t } from "@lingui/core/macro";
import type { Cause, components, ParlourError } from "parlour-client";
import { type Wording, worded } from "../ui/causes";
import { explainFault } from "../ui/explain";
import { REFUSALS } from "../ui/refusals";
import { figure, languageName, listed } from "../ui/words";
import { ENCODINGS } from "./names";

const numbers = (all: number[]) => listed(all.map(String));

const WORDING: Wording<components["schemas"]["ListCause"]> = {
  // Questions.
  ask_answer_column: t`Which column holds the answers?`,
  ask_header: ({ line, text }) =>
    t`Is row ${line} a header or a title, and not an entry: “${text}”?`,
  ask_header_language: t`The header names languages. Which are the answers in?`,
  ask_hint_column: t`Which column holds the hints?`,
  ask_language: t`The answers have letters of another language. Which language are they in?`,
  ask_pack_language: t`A downloaded pack does not hold its language. Which language is it in?`,
  ask_separator: ({ text: mark }) =>
    t`The lines have “${mark}”. Does that divide an answer from its hint?`,
  ask_sheet: t`Which of these holds the list?`,

  // Notes on the whole list.
  columns_left_out: ({ columns }) => {
    const [count, list] = [columns.length, numbers(columns)];
    return plural(count, {
      one: `Column ${list} is left out.`,
      other: `Columns ${list} are left out.`,
    });
  },
  encoding_guessed: ({ name, line, text }) =>
    t`The file was read as ${{ encoding: ENCODINGS[name] ?? name }}. If row ${line} should not read “${text}”, choose another encoding.`,
  maybe_headings: ({ count, lines }) => {
    const list = count > lines.length ? `${lines.join(", ")}…` : numbers(lines);
    return plural(count, {
      one: `Check that this row is not a heading, because it has no hint: ${list}`,
      other: `Check that these rows are not headings, because they have no hint: ${list}`,
    });
  },
  one_sheet_read: ({ name }) => t`Only “${name}” was read, and nothing else in the file.`,

  // A file that cannot be read.
  bad_json: ({ line }) => t`Cannot read the file: line ${line} is not valid JSON.`,
  column_twice: ({ column }) => t`Column ${column} cannot have two roles.`,
  damaged_workbook: t`Cannot read the file: it is damaged or cut short. Save it again.`,
  file_too_complex: t`Cannot read the file: it holds too much besides the list. Save the list alone, as CSV.`,
  file_too_large: ({ most }) => tooLarge(most),
  json_key_twice: ({ name }) => t`Cannot read the file: an object has the key “${name}” twice.`,
  json_without_list: t`Cannot read the file: it holds no list. Put the entries between [ and ].`,
  no_answer_column: t`No column is left for the answers.`,
  no_entries: t`There are no entries in it.`,
  no_such_column: ({ name }) => t`The list has no column ${name}.`,
  no_such_sheet: ({ name }) => t`The file has no sheet “${name}”.`,
  not_text: t`Cannot read the file: it does not look like text. Save it as text, CSV or xlsx, or choose its encoding.`,
  questions_encoded: t`Cannot read the file: its questions are encoded. Download them with the default encoding.`,
  too_many_entries: ({ most }) =>
    t`A list can have up to ${{ most: figure(most) }} entries. Split it.`,
  too_many_rows: ({ most }) => t`A file can have up to ${{ most: figure(most) }} rows. Split it.`,
  unknown_format: t`Cannot read this kind of file. Save the list as text, CSV or xlsx.`,
  wrong_encoding: t`Cannot read the file in this encoding. Choose another, or save the file again.`,

  // A row that is skipped.
  above_header: t`This row is above the header.`,
  header: t`This row is the header.`,
  heading: t`This row is a heading or a comment.`,
  no_separator: ({ text: mark }) => t`This row has no “${mark}”.`,
  outside_table: t`This row is outside the table.`,
  repeat: ({ line }) => t`This row repeats row ${line}.`,
  setting: t`This row is a setting.`,
  under_header: t`This row is the line under a header.`,

  // A row that must be mended.
  answer_too_long: ({ count, most }) =>
    t`An answer is too long. It has ${{ count: figure(count) }} characters, and the most is ${most}.`,
  cloze: t`This row is a cloze card. Write it as a front and a back.`,
  control_character: t`This row has a hidden control character. Type it again.`,
  foreign_letter: ({ text: letter, language }) =>
    t`The answer has “${letter}”, which is not a letter in ${{ language: languageName(language) }}.`,
  garbled: t`Some letters are garbled. Choose another encoding, or type them again.`,
  hint_too_long: ({ count, most }) =>
    t`The hint is too long. It has ${{ count: figure(count) }} characters, and the most is ${most}.`,
  no_phrase: t`This row has no answer.`,
  no_question: t`This row has no question.`,
  only_accents: t`The answer has only accented letters. If it is Russian, Ukrainian or Greek, choose that language.`,
  open_quote: t`This row opens a quote that takes in the next row. Close it.`,
  other_language: ({ languages }) =>
    t`The answer has letters of another language. These would fit: ${{ languages: listed(languages.map(languageName)) }}.`,
  question_cut: t`This row may be only the end of a question.`,
  right_and_wrong: ({ text }) => t`“${text}” is both a right answer and a wrong choice.`,
  second_table: t`This row is in a second table, which has other columns.`,
  too_few_letters: ({ least }) => t`The answer is too short. It needs ${least} letters to guess.`,
  too_many_also: ({ most }) => t`A row can have up to ${most} other right answers.`,
  too_many_cells: ({ count, most }) =>
    t`This row has ${count} cells, not ${most}. Put quotes round a cell that has the separator in it.`,
  too_many_wrong: ({ most }) => t`A row can have up to ${most} wrong choices.`,
  unclear_choice: ({ text }) => t`The answer “${text}” does not plainly name one choice.`,
  unfinished_question: t`This row is not a question with choices and an ANSWER line.`,
};

export const tooLarge = (megabytes: number) =>
  t`That is larger than ${{ megabytes: figure(megabytes) }} MB. Split it, or save the list as CSV.`;

export const inOurWords = (cause: Cause | null) =>
  (cause && (worded(WORDING, cause) ?? explainFault({ path: "", cause }))) ??
  REFUSALS.invalid_input;

/** For `Problem`, which does not know the words for a list because they are loaded on demand. */
export function listProblem(error: ParlourError | null) {
  const cause = error?.errors[0]?.cause;
  const message = cause && worded(WORDING, cause);
  return message ? { message } : error;
}
