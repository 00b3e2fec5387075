/** Saves a draft once at a time, and then goes to the list. A refusal marks the draft's rows. */
import { useMutation } from "@tanstack/react-query";
import { ParlourError } from "parlour-client";
import { useNavigate } from "react-router";
import { queries } from "../api/client";
import { type Draft, packOf, withFaults } from "./draft";
import type { Saved } from "./List";
import { savePack } from "./requests";

export function useSave(keep: (draft: Draft | null) => void) {
  const navigate = useNavigate();
  const mutationKey = ["savePack"];
  const { mutate, ...state } = useMutation({
    mutationKey,
    mutationFn: async (draft: Draft) => {
      let latest = draft;
      try {
        const saved = await savePack(draft, (unanswered) => {
          latest = { ...draft, unanswered };
          keep(latest);
        });
        keep(null);
        return { id: saved.id, repeats: packOf(draft).phrases.length - saved.size };
      } catch (error) {
        if (error instanceof ParlourError) keep({ ...latest, rows: withFaults(draft.rows, error) });
        throw error;
      }
    },
  });
  const onSuccess = (saved: Saved) => navigate("/packs", { state: saved, replace: true });
  const save = (draft: Draft) => {
    if (!queries.isMutating({ mutationKey })) mutate(draft, { onSuccess });
  };
  return { save, ...state };
}
