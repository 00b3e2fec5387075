import { type ComponentProps, type ReactNode, useId } from "react";

/** Reads a form's field by name. A missing one reads as "". */
export type Read = (name: string) => string;

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & {
  /** Ignores a submit. Disabling the button instead would take the focus from it. */
  busy?: boolean;
  onSubmit: (field: Read, form: HTMLFormElement) => void;
};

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
