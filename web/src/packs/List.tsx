import { plural, t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { Link, useLocation } from "react-router";
import type { PackSummary } from "../api/types";
import { usedByGames } from "../lists/entries";
import { ConfirmButton } from "../ui/Confirm";
import { LinkToCopy } from "../ui/copying";
import { Heading, Loading, Problem } from "../ui/Page";
import { languageName } from "../ui/words";
import { useMyPacks } from "./queries";
import { deletePack } from "./requests";

/** What the editor leaves in the history's state. */
export interface Saved {
  id: string;
  repeats: number;
}

export function List() {
  const { data: packs, error } = useMyPacks();
  const saved: Saved | null = useLocation().state;
  return (
    <div className="medium stack">
      <div className="row spread">
        <Heading
          title={t`My packs`}
        >{t`Your own words and phrases. Anyone with a link can play.`}</Heading>
        <Link className="button primary" to="/packs/new">
          {t`New pack`}
        </Link>
      </div>
      {!packs && <Loading error={error} />}
      {packs?.length === 0 && (
        <p className="empty">{t`No packs yet. Make one from a list, a spreadsheet or thin air.`}</p>
      )}
      <ul className="stack">
        {packs?.map((pack) => (
          <Item key={pack.id} pack={pack} saved={saved?.id === pack.id ? saved : null} />
        ))}
      </ul>
    </div>
  );
}

function Item({ pack, saved }: { pack: PackSummary; saved: Saved | null }) {
  const remove = useMutation({ mutationFn: () => deletePack(pack.id) });
  const { title, size } = pack;
  const [language, repeats] = [languageName(pack.language), saved?.repeats ?? 0];
  const quiz = `/play/quiz?pack=${pack.id}`;
  const path = pack.playable?.phrase === 0 ? quiz : `/game?pack=${pack.id}`;
  return (
    <li className="panel stack">
      <div>
        <h2 translate="no">{title}</h2>
        <p className="muted">
          {plural(size, { one: `# entry in ${language}.`, other: `# entries in ${language}.` })}{" "}
          {pack.playable && usedByGames(pack.playable)}
        </p>
        {saved && (
          <p role="status" className="gain">
            {t`Saved.`}{" "}
            {repeats > 0 &&
              plural(repeats, { one: "# repeat left out.", other: "# repeats left out." })}
          </p>
        )}
      </div>
      <LinkToCopy label={t`Link to ${title}`} path={path} />
      <div className="row">
        <Link className="button small" to={path}>
          {t`Play`}
        </Link>
        {path !== quiz && Boolean(pack.playable?.quiz) && (
          <Link className="button small" to={quiz}>
            {t`Quiz`}
          </Link>
        )}
        <Link className="button small" to={`/packs/${pack.id}`}>
          {t`Edit`}
        </Link>
        <a className="button small" href={`/v2/packs/${pack.id}?format=csv`} download>
          {t`Download as CSV`}
        </a>
        <ConfirmButton label={t`Delete`} yes={t`Delete for good`} onYes={remove.mutate}>
          {t`Delete “${title}”? Its link will stop working. This cannot be undone.`}
        </ConfirmButton>
      </div>
      <Problem error={remove.error} />
    </li>
  );
}
