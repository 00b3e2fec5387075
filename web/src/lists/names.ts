/** The values of the server's options, in a teacher's words. */
import { t } from "@lingui/core/macro";

export const SEPARATORS: Record<string, string> = {
  none: t`Keep each line whole`,
  tab: t({ message: "Tab", comment: "The character that divides columns" }),
  " ": t({ message: "Space", comment: "The character between words" }),
  ",": t`Comma ,`,
  ";": t`Semicolon ;`,
  ":": t`Colon :`,
  "=": t`Equals sign =`,
  "-": t`Dash -`,
  "->": t`Arrow ->`,
  "|": t`Bar |`,
  "(": t`Brackets ( )`,
};

export const ENCODINGS: Record<string, string> = {
  "utf-8": t`Unicode (UTF-8)`,
  "utf-16": t`Unicode (UTF-16)`,
  cp1252: t`Western (Windows)`,
  mac_roman: t`Western (old Mac)`,
  cp850: t`Western (DOS)`,
  cp1250: t`Central European (Windows)`,
  iso8859_2: t`Central European (ISO)`,
  cp1251: t`Cyrillic (Windows)`,
  koi8_r: t`Russian (KOI8)`,
  koi8_u: t`Ukrainian (KOI8)`,
  cp1253: t`Greek (Windows)`,
  cp1254: t`Turkish (Windows)`,
};

/** The entry of `ENCODINGS` that stands for an encoding that the server found. */
export const listedEncoding = (found: string) =>
  found === "ascii" || found === "utf-8-sig" ? "utf-8" : found;
