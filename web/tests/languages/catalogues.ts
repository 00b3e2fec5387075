/** Reads the catalogues, and finds what is wrong with a translation. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const FOLDER = join(import.meta.dirname, "../../../layers/core/parlour/languages");

/** A language's entries, by id. */
export async function readCatalogue(locale: string) {
  const filename = join(FOLDER, `${locale}.po`);
  const text = readFileSync(filename, "utf8");
  return formatter().parse(text, { locale, sourceLocale: "en", filename });
}

type Choices = Record<string, CompiledMessage>;

/** The branches of a plural or a select. */
export const branches = (choices: unknown) =>
  Object.entries(choices instanceof Object ? (choices as Choices) : {}).filter(([, branch]) =>
    Array.isArray(branch),
  );

/** Every `{placeholder}` and `<0>` tag of a message, however deep it lies. */
function parts(message: CompiledMessage): string[] {
  return message.flatMap((token) =>
    typeof token === "string"
      ? (token.match(/<\/?\w+\/?>/g) ?? [])
      : [`{${token[0]}}`, ...branches(token[2]).flatMap(([, branch]) => parts(branch))],
  );
}

/** The forms that a plural lacks, of those that the language uses for numbers up to 1,000. */
function missingForms(message: CompiledMessage, locale: string): string[] {
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [, kind, choices] = token;
    const given = branches(choices);
    const rules = new Intl.PluralRules(locale, {
      type: kind === "plural" ? "cardinal" : "ordinal",
    });
    const counted =
      kind === "plural" ? Array.from({ length: 1000 }, (_, n) => rules.select(n)) : [];
    const needed = given.length ? new Set([...counted, "other"]) : [];
    return [
      ...[...needed].filter((form) => !given.some(([name]) => name === form)),
      ...given.flatMap(([, branch]) => missingForms(branch, locale)),
    ];
  });
}

export function faultOf(english: string, translation: string, locale: string) {
  if (!translation.trim()) return "is not translated";
  let message: CompiledMessage;
  try {
    message = compileMessageOrThrow(translation);
  } catch {
    return "is not a valid ICU message";
  }
  const [wanted, found] = [compileMessageOrThrow(english), message].map((each) =>
    [...new Set(parts(each))].sort().join(" "),
  );
  if (wanted !== found) return `has the placeholders "${found}", not "${wanted}"`;
  const missing = missingForms(message, locale);
  return missing.length ? `lacks the plural form ${missing.join(", ")}` : null;
}
