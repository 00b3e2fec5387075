import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useId, useRef, useState } from "react";
import { Link } from "react-router";
import type { Language, Pack, Preview } from "../api/types";
import { entries, LIKELY_LANGUAGE, MOST_ROWS, type NewRow } from "../lists/entries";
import { Importer } from "../lists/Importer";
import { LanguageSelect } from "../lists/LanguageSelect";
import { Confirm } from "../ui/Confirm";
import { Field, Form } from "../ui/forms";
import { Heading, Loading, Problem } from "../ui/Page";
import { useTabState } from "../ui/useTabState";
import { type Draft, draftOf, EMPTY, LONGEST_TITLE, packOf, withList } from "./draft";
import { usePack } from "./queries";
import { Rows } from "./Rows";
import { useSave } from "./useSave";

/** Edits stay in this tab, under their owner's id, until they are saved or discarded. */
export function Editor({ owner, id }: { owner: string; id: string }) {
  const [unsaved, keep] = useTabState<Draft | null>(`draft/${owner}/${id}`, null);
  const { data: stored, error, isLoading } = usePack(id);
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);

  const saved = stored?.phrases && error?.code !== "not_found" ? draftOf(stored) : null;
  const draft = unsaved ?? (id === "new" ? EMPTY : saved);
  if (draft) return <Editing {...{ draft, keep, stored }} changed={Boolean(unsaved)} />;
  if (isLoading || (error && error.code !== "not_found")) return <Loading error={error} />;
  return (
    <Heading title={t`No such pack`}>
      <Trans>
        It may be someone else’s, or have been deleted. <Link to="/packs">See your packs.</Link>
      </Trans>
    </Heading>
  );
}

interface Props {
  draft: Draft;
  keep: (draft: Draft | null) => void;
  stored: Pack | undefined;
  changed: boolean;
}

function listNotAdded({ source, pasted }: Draft) {
  if (source?.fileName) return t`Add ${{ file: source.fileName }}, or cancel it, before you save.`;
  return pasted.trim() && t`Add the pasted list, or clear it, before you save.`;
}

function Editing({ draft, keep, stored, changed }: Props) {
  const { save, error, isPending, reset } = useSave(keep);
  const [discarding, setDiscarding] = useState(false);
  const form = useId();
  const size = packOf(draft).phrases.length;
  // Saving ends the draft, and would take a list that was never added with it.
  const waiting = listNotAdded(draft);
  const ready = size > 0 && !waiting;
  const atRows = error?.errors.some(({ path }) => /^phrases\.\d/.test(path));
  function edit(change: Partial<Draft>) {
    if (isPending) return; // Disabling the fields instead would take the focus from them.
    keep({ ...draft, ...change });
    reset();
  }
  const [adding, setAdding] = useState(!draft.rows.length || Boolean(waiting));
  const summary = useRef<HTMLElement>(null);
  function onAdd(rows: NewRow[], { language }: Preview) {
    setAdding(false);
    summary.current?.focus();
    edit(withList(draft, rows, language as Language));
  }
  function discard() {
    if (isPending) return;
    keep(null);
    reset();
  }

  return (
    <div className="medium stack editor" aria-busy={isPending}>
      <Heading title={draft.base ? t`Edit a pack` : t`New pack`}>
        {t`An answer is a word or a line of up to 100 characters. Its hint or question is optional.`}
      </Heading>
      <Form id={form} className="panel fields" onSubmit={() => ready && save(draft)}>
        <Field
          label={t`Title`}
          maxLength={LONGEST_TITLE}
          value={draft.title}
          onChange={(event) => edit({ title: event.target.value })}
        />
        <LanguageSelect
          value={draft.language}
          onChange={(language) =>
            edit({ language, rows: draft.rows.map(({ fault, ...row }) => row) })
          }
        />
      </Form>
      <details className="panel" open={adding} onToggle={(e) => setAdding(e.currentTarget.open)}>
        <summary ref={summary}>{t`Add a list`}</summary>
        <Importer
          list={draft}
          adding={{ room: MOST_ROWS - draft.rows.length, onAdd }}
          onChange={edit}
        />
      </details>
      <Rows
        rows={draft.rows}
        language={draft.language ?? LIKELY_LANGUAGE}
        refusal={error}
        onChange={(rows) => edit({ rows })}
      />
      <div className="panel row saving">
        {error?.code === "pack_changed" && stored ? (
          <>
            <Problem error={error} />
            <button type="button" onClick={() => save({ ...draft, base: draftOf(stored).base })}>
              {t`Save mine over it`}
            </button>
            <button type="button" onClick={() => setDiscarding(true)}>
              {t`Load the other version`}
            </button>
          </>
        ) : error?.code === "not_found" ? (
          <>
            <Problem error={{ message: t`This pack was deleted while you edited it.` }} />
            <button type="button" onClick={() => save({ ...draft, base: null })}>
              {t`Save as a new pack`}
            </button>
          </>
        ) : (
          <>
            <Problem error={atRows ? { message: t`Not saved. Mend the marked rows.` } : error} />
            {size > 0 && waiting && <p>{waiting}</p>}
            <button type="submit" form={form} className="primary" disabled={!ready}>
              {isPending ? t`Saving…` : t`Save`}
            </button>
            <span className="muted wide-only">{entries(size)}</span>
            {changed && (
              <button type="button" className="small" onClick={() => setDiscarding(true)}>
                {t`Discard changes`}
              </button>
            )}
          </>
        )}
      </div>
      {discarding && (
        <Confirm yes={t`Discard`} onYes={discard} onClose={() => setDiscarding(false)}>
          {t`Discard the changes that you have not saved?`}
        </Confirm>
      )}
    </div>
  );
}
