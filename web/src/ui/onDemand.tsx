import { type ComponentType, lazy } from "react";
import { Problem } from "./Page";

const NOT_LOADED = { message: "This page could not be loaded. Reload to try again." };
const NotLoaded: ComponentType = () => <Problem error={NOT_LOADED} />;

/** A page whose script is fetched when it is first opened. `name` is its module's export. */
export function onDemand<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
) {
  const Page = lazy<ComponentType>(() =>
    load().then(
      (module) => ({ default: module[name] }),
      () => ({ default: NotLoaded }),
    ),
  );
  return <Page />;
}
