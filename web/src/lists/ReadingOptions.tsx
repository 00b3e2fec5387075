/** The choices that apply to a whole list. Each shows what the server used, until it is changed. */
import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Language, Preview } from "../api/types";
import { Field, Select } from "../ui/forms";
import { LanguageSelect } from "./LanguageSelect";
import { ENCODINGS, listedEncoding, SEPARATORS } from "./names";
import type { Choices, Source } from "./source";

// Not shown.
const OTHER = "(other)";

interface Props {
  source: Source;
  /** Missing if the list could not be read with the present choices. */
  found: Preview | undefined;
  /** The option that the server asks about, or that kept it from reading the list. */
  asked: string | undefined;
  language: Language | undefined;
  choose: (change: Choices) => void;
  onLanguage: (language: Language) => void;
}

export function ReadingOptions({ source, found, asked, language, choose, onLanguage }: Props) {
  const { choices, fileName } = source;
  // What is being asked has no value yet, so that picking any value answers the question.
  const shown = (option: "separator" | "sheet" | "encoding") =>
    choices[option] ?? (asked === option ? "" : (found?.[option] ?? null));
  const [separator, sheet, encoding] = [shown("separator"), shown("sheet"), shown("encoding")];
  const sheets = found?.sheets ?? [];
  return (
    <div className="options">
      <LanguageSelect
        label={t({ message: "Answers are in", comment: "The label of a menu of languages" })}
        value={language ?? (found?.language as Language | undefined)}
        onChange={onLanguage}
      />
      {(sheets.length > 1 || choices.sheet) && (
        <Pick
          label={t({ message: "Sheet", comment: "One sheet of a spreadsheet" })}
          names={Object.fromEntries(sheets.map((name) => [name, name]))}
          value={sheet ?? ""}
          onChange={(sheet) => choose({ sheet })}
        />
      )}
      {separator !== null && (
        <Separator value={separator} onChange={(separator) => choose({ separator })} />
      )}
      {fileName && encoding !== null && (
        <Pick
          label={t`Encoding`}
          names={ENCODINGS}
          value={listedEncoding(encoding)}
          onChange={(encoding) => choose({ encoding })}
        />
      )}
    </div>
  );
}

interface ValueProps {
  value: string;
  onChange: (value: string) => void;
}

function Separator({ value, onChange }: ValueProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <>
      <Pick
        label={t`Separator`}
        names={{ ...SEPARATORS, [OTHER]: t`Something else…` }}
        value={typed === undefined ? value : OTHER}
        onChange={(picked) => {
          setTyped(picked === OTHER ? "" : undefined);
          if (picked !== OTHER) onChange(picked);
        }}
      />
      {typed !== undefined && (
        <Field
          label={t`Split each line at`}
          maxLength={10}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            if (target.value) onChange(target.value);
          }}
        />
      )}
    </>
  );
}

type PickProps = ValueProps & { label: string; names: Record<string, string> };

/** A menu that also shows a value which is not among its `names`. */
const Pick = ({ label, names, value, onChange }: PickProps) => (
  <Select label={label} value={value} onChange={(event) => onChange(event.target.value)}>
    {!Object.hasOwn(names, value) && (
      <option value={value} disabled>
        {value || t`Choose…`}
      </option>
    )}
    {Object.entries(names).map(([key, name]) => (
      <option key={key} value={key}>
        {name}
      </option>
    ))}
  </Select>
);
