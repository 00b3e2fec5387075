/** Where a list is pasted or a file is chosen, and previewed before any of it joins a pack. */
import "./lists.css";
import { t } from "@lingui/core/macro";
import { useId, useRef, useState } from "react";
import { Problem } from "../ui/Page";
import { type Adding, ListPreview } from "./ListPreview";
import { type Incoming, sourceOf } from "./source";

interface Props {
  list: Incoming;
  adding?: Adding;
  onChange: (change: Partial<Incoming>) => void;
}

export function Importer({ list, adding, onChange }: Props) {
  const { pasted, source, language } = list;
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [error, setError] = useState<Error>();

  async function read(from: File | string) {
    try {
      onChange({ ...(typeof from === "string" && { pasted: from }), source: await sourceOf(from) });
      setError(undefined);
    } catch (refusal) {
      onChange({ source: undefined });
      setError(refusal as Error);
    }
  }

  return (
    <div className="stack">
      <div className="field">
        <label htmlFor={id}>{t`Paste a list`}</label>
        <textarea
          ref={box}
          id={id}
          rows={source ? 3 : 5}
          lang={language}
          placeholder={t`One answer to a line, or columns from a spreadsheet: answers, then hints.`}
          value={pasted}
          onChange={({ target, nativeEvent }) => {
            onChange({ pasted: target.value, source: source?.fileName ? source : undefined });
            const whole = (nativeEvent as InputEvent).inputType === "insertFromPaste";
            if (whole && !source?.fileName) read(target.value);
          }}
        />
      </div>
      <div className="row">
        <button type="button" disabled={!pasted.trim()} onClick={() => read(pasted)}>
          {t`Preview`}
        </button>
        <label className="button chooser">
          {t`Choose a file`}
          <input
            type="file"
            className="unseen"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) read(file);
              target.value = ""; // So that the same file, once mended, can be chosen again.
            }}
          />
        </label>
        <small className="muted">{t`Text, CSV, xlsx, Markdown or JSON`}</small>
      </div>
      <Problem error={error} />
      {source && (
        <ListPreview
          key={source.key}
          {...{ source, language, onChange, adding }}
          onCancel={() => {
            onChange({ source: undefined });
            box.current?.focus();
          }}
        />
      )}
    </div>
  );
}
