/** Every code that the OpenAPI document lists, for tours that must meet them all. */
import { readFileSync } from "node:fs";

interface Shape {
  properties: Record<string, { const?: string; type: string; items?: { type: string } }>;
}

const source = readFileSync(new URL("../../../docs/openapi.json", import.meta.url), "utf8");
const { paths, components } = JSON.parse(source);

/** The name of each example of an error is its code. */
export const CODES = new Set<string>();
JSON.stringify(paths, (key, value) => {
  if (key !== "application/problem+json") return value;
  for (const code of Object.keys(value.examples)) CODES.add(code);
});

function example(name: string, { type, items }: Shape["properties"][string]): unknown {
  if (items) return [example(name, items), example(name, items)];
  if (type === "integer") return 12;
  return name.startsWith("language") ? "it" : "Ж";
}

export const causes = (group: "RequestCause" | "ListCause") =>
  components.schemas[group].oneOf.map(({ properties }: Shape) =>
    Object.fromEntries(
      Object.entries(properties).map(([name, fact]) => [name, fact.const ?? example(name, fact)]),
    ),
  ) as { code: string }[];
