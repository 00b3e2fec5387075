import { Trans as Lingui, type TransProps } from "@lingui/react";

/** Lingui would read the tags in a name such as `<0>Bo</0>`. It leaves an element's text alone. */
export function Trans({ values = {}, ...props }: TransProps) {
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" && value.includes("<") ? <span key={name}>{value}</span> : value,
  ]);
  return <Lingui {...props} values={Object.fromEntries(safe)} />;
}
