import type { PackInfo } from "../api/types";
import { language } from "../ui/words";

/** The list for practice in the page's language. An operator may have deleted it. */
export const starterIn = (packs: PackInfo[] = []) =>
  packs.find((pack) => pack.starter && pack.language === language)?.name;

/** The same, unless the `usual` pack is in that language already. */
export const starterInsteadOf = (usual: string, packs: PackInfo[] = []) =>
  packs.some((pack) => pack.name === usual && pack.language === language)
    ? undefined
    : starterIn(packs);
