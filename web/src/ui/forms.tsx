import { type ComponentProps, type ReactNode, useId, useState } from "react";

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & {
  /** Ignores a submit. Disabling the button instead would take the focus from it. */
  busy?: boolean;
  onSubmit: (field: (name: string) => string, form: HTMLFormElement) => void;
};

/** A form whose handler reads its fields by name. A missing field reads as "". */
export const Form = ({ onSubmit, busy, ...rest }: FormProps) => (
  <form
    {...rest}
    aria-busy={busy}
    onSubmit={(event) => {
      event.preventDefault();
      if (busy) return;
      const data = new FormData(event.currentTarget);
      onSubmit((name) => String(data.get(name) ?? ""), event.currentTarget);
    }}
  />
);

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} required {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type SelectProps = ComponentProps<"select"> & { label: string; hint?: string };

export function Select({ label, hint, ...select }: SelectProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} aria-describedby={hint && `${id}-hint`} {...select} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  options: Record<T, ReactNode>;
  value: T;
  onChange: (value: T) => void;
}

export function Choice<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend>{label}</legend>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}

export function CopyButton({ text, children }: { text: string; children: string }) {
  const [said, say] = useState(children);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      say("Copied");
    } catch {
      say("Select the text to copy it"); // There is no clipboard on plain HTTP.
    }
  }
  return (
    <button type="button" aria-live="polite" onClick={copy} onBlur={() => say(children)}>
      {said}
    </button>
  );
}
