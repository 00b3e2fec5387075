/** The control for one field of a config or a move. */
import { t } from "@lingui/core/macro";
import { useEffect, useId, useRef } from "react";
import { Field, Select } from "../../ui/forms";
import { bounds, type FormField, fromText } from "./schema";

interface FieldProps {
  field: FormField;
  text: string;
  onChange: (text: string) => void;
}

export const shown = (value: unknown) =>
  typeof value === "boolean" ? (value ? t`Yes` : t`No`) : String(value);

export function SchemaField({ field, text, onChange }: FieldProps) {
  const { kind, schema, label, required } = field;
  const common = {
    label,
    required,
    hint: schema.description,
    value: text,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  switch (kind) {
    case "fixed":
      return null;
    case "boolean":
      return (
        <div className="field">
          <label className="check">
            <input
              type="checkbox"
              checked={text === "true"}
              onChange={(event) => onChange(String(event.target.checked))}
            />
            {label}
          </label>
          {schema.description && <small>{schema.description}</small>}
        </div>
      );
    case "choice":
      return (
        <Select {...common}>
          {(field.nullable || !field.initial) && (
            <option value="">{required ? t`Choose one` : t`None`}</option>
          )}
          {schema.enum?.map((value) => (
            <option key={shown(value)} value={JSON.stringify(value)}>
              {shown(value)}
            </option>
          ))}
        </Select>
      );
    case "number": {
      // A server may set a default that a player cannot ask for.
      const limits = text && text === field.initial ? {} : bounds(schema);
      const step = schema.type === "integer" ? 1 : "any";
      return <Field {...common} {...limits} type="number" step={step} />;
    }
    case "text": {
      const { minLength, maxLength } = schema;
      return <Field {...common} minLength={minLength} maxLength={maxLength} autoComplete="off" />;
    }
    case "list": {
      const from =
        schema.items?.enum && t`Choose from ${{ values: schema.items.enum.join(", ") }}.`;
      const hint = [schema.description, from, t`Put commas between the items.`];
      return <Field {...common} hint={hint.filter(Boolean).join(" ")} required={false} />;
    }
    case "json":
      return <JsonField field={field} text={text} onChange={onChange} />;
  }
}

/** For any shape that has no control of its own. */
function JsonField({ field, text, onChange }: FieldProps) {
  const [id, box] = [useId(), useRef<HTMLTextAreaElement>(null)];
  useEffect(() => {
    try {
      fromText(field, text);
      box.current?.setCustomValidity("");
    } catch {
      box.current?.setCustomValidity(t`This is not valid JSON.`);
    }
  });
  return (
    <div className="field">
      <label htmlFor={id}>{field.label}</label>
      <textarea
        id={id}
        ref={box}
        aria-describedby={`${id}-hint`}
        required={field.required}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <small id={`${id}-hint`}>
        {field.schema.description} {t`Write it as JSON.`}
      </small>
    </div>
  );
}
