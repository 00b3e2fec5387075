/** Choosing a game's pack: the server's, the player's own, or the one that a link names. */
import { t } from "@lingui/core/macro";
import { useSearchParams } from "react-router";
import { useGames } from "../api/queries";
import type { PackSummary } from "../api/types";
import { Select } from "../ui/forms";
import { Problem } from "../ui/Page";
import { useMyPacks, usePack } from "./queries";

const GONE = { message: t`There is no such pack. Its owner may have deleted it.` };

export function usePackChoice(kept: string, onChoose: (id: string) => void) {
  const [games, mine] = [useGames(), useMyPacks()];
  const [query, setQuery] = useSearchParams();
  const linked = query.get("pack");
  const name = linked || kept;
  const own = usePack(name);
  const shared = own.error ? undefined : own.data;
  const others = mine.data?.filter(({ id }) => id !== name) ?? [];
  const packs = [
    ...(games.data?.packs ?? []).map((pack) => ({ ...pack, id: pack.name, title: pack.name })),
    ...(shared ? [shared, ...others] : others).map((pack) => ({ ...pack, practiceOnly: true })),
  ];
  return {
    name,
    packs,
    pack: packs.find(({ id }) => id === name),
    linked: Boolean(linked),
    loading: !games.data || own.isLoading,
    error: games.error ?? (own.error?.code === "not_found" ? null : own.error),
    choose(id: string) {
      onChoose(id);
      if (linked) setQuery({ pack: id }, { replace: true });
    },
    /** Makes a link's pack the one to offer next time. */
    keep: () => linked && onChoose(linked),
  };
}

interface Props {
  choice: ReturnType<typeof usePackChoice>;
  hint?: string;
  /** Whether the game can play a pack. The others are not offered. */
  suits?: (pack: Pick<PackSummary, "size" | "playable">) => boolean;
}

export function PackSelect({ choice, hint, suits = () => true }: Props) {
  const { name, pack, packs } = choice;
  return (
    <>
      {choice.linked && pack && <h2 translate="no">{pack.title}</h2>}
      {!pack && <Problem error={choice.error ?? GONE} />}
      <Select
        label={t`Pack`}
        hint={hint}
        value={pack ? name : ""}
        onChange={(event) => choice.choose(event.target.value)}
      >
        {!pack && <option value="">{t`Choose another`}</option>}
        {packs
          .filter((each) => each === pack || suits(each))
          .map(({ id, title }) => (
            <option key={id} value={id} translate="no">
              {title}
            </option>
          ))}
      </Select>
    </>
  );
}
