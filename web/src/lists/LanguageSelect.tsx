import { t } from "@lingui/core/macro";
import type { Language } from "../api/types";
import { Select } from "../ui/forms";
import { language, languageName } from "../ui/words";

// Not shown.
const CODES = "da de el en es fi fr it nb nl pl pt ru sv tr uk".split(" ");
const LANGUAGES = CODES.toSorted((a, b) =>
  languageName(a).localeCompare(languageName(b), language),
);

interface Props {
  label?: string;
  value: Language | undefined;
  onChange: (language: Language) => void;
}

export const LanguageSelect = ({ label = t`Language`, value = "en", onChange }: Props) => (
  <Select
    label={label}
    value={value}
    onChange={(event) => onChange(event.target.value as Language)}
  >
    {LANGUAGES.map((code) => (
      <option key={code} value={code}>
        {languageName(code)}
      </option>
    ))}
  </Select>
);
