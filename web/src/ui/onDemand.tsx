import { t } from "@lingui/core/macro";
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { loadWholeCatalogue } from "../languages/language";
import { Loading } from "./Page";

const NotLoaded = () => (
  <p className="problem" role="alert">
    {t`This page could not be loaded. Reload to try again.`}{" "}
    <button type="button" className="small" onClick={() => location.reload()}>
      {t`Reload`}
    </button>
  </p>
);

type Component = (props: never) => ReactNode;

/** Runs an `import()` once the words of its script have come. */
export async function withWords<T>(load: () => Promise<T>) {
  await loadWholeCatalogue();
  return load();
}

const fetched = (load: () => Promise<Component>) =>
  lazy(async () => ({ default: (await withWords(load).catch(() => NotLoaded)) as ComponentType }));

/** A page whose script is fetched when it is first opened. `name` is its module's export. */
export function onDemand<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, () => ReactNode>>,
) {
  const Page = fetched(async () => (await load())[name]);
  return <Page />;
}

/** The same for a part of a page. The rest of the page does not wait for it. */
export function lazily<Name extends string, Module extends Record<Name, Component>>(
  name: Name,
  load: () => Promise<Module>,
  meanwhile: ReactNode = <Loading error={null} />,
) {
  const Part = fetched(async () => (await load())[name]);
  const Waiting: Component = (props: object) => (
    <Suspense fallback={meanwhile}>
      <Part {...props} />
    </Suspense>
  );
  return Waiting as Module[Name];
}
