import { t } from "@lingui/core/macro";
import type { Language } from "../api/types";
import { Select } from "../ui/forms";
import { language, languageName } from "../ui/words";
import { LIKELY_LANGUAGE, PACK_LANGUAGES } from "./entries";

// Not shown.
const LANGUAGES = PACK_LANGUAGES.toSorted((a, b) =>
  languageName(a).localeCompare(languageName(b), language),
);

interface Props {
  label?: string;
  value: Language | undefined;
  onChange: (language: Language) => void;
}

export const LanguageSelect = ({
  label = t`Language`,
  value = LIKELY_LANGUAGE,
  onChange,
}: Props) => (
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
