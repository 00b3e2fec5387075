/** What each action is called, what it will do, and what to say once it is done. */
import { t } from "@lingui/core/macro";
import { coins } from "../ui/words";
import type { Action, Found } from "./types";

interface Wording {
  label: string;
  offered: (player: Found) => boolean;
  question: (name: string, action: Action, player: Found) => string;
  yes: string;
  done: string;
}

export const ACTIONS: Record<Action["type"], Wording> = {
  grant: {
    label: t`Coins`,
    offered: ({ guest }) => !guest,
    question(name, action) {
      const amount = coins(Math.abs(action.amount ?? 0));
      return (action.amount ?? 0) > 0
        ? t`Give ${amount} to “${name}”? It shows in their ledger.`
        : t`Take ${amount} from “${name}”? It shows in their ledger.`;
    },
    yes: t`Change the balance`,
    done: t`The balance is changed.`,
  },
  rename: {
    label: t`Rename`,
    offered: () => true,
    question(name, action, player) {
      const newName = action.name ?? "";
      if (action.roomId) {
        return t`Rename “${name}” to “${newName}”, in that room? They are told, and cannot take the old name back.`;
      }
      const asked = t`Rename “${name}” to “${newName}”, wherever they use that name? They are told, and cannot take the old name back.`;
      return player.name === player.username
        ? `${asked} ${t`They must sign in with the new name.`}`
        : asked;
    },
    yes: t`Rename`,
    done: t`The name is changed.`,
  },
  resetLink: {
    label: t`Reset link`,
    offered: ({ guest, banned }) => !guest && !banned,
    question: (name) =>
      t`Make a reset link for “${name}”? Whoever holds it can set the password and sign in, once, within an hour.`,
    yes: t`Make the link`,
    done: t`Give this link to the account’s owner alone. It is shown only now.`,
  },
  clearScores: {
    label: t`Clear scores`,
    offered: () => true,
    question: (name) =>
      t`Take “${name}” off every leaderboard, and start their ratings again? This cannot be undone.`,
    yes: t`Clear the scores`,
    done: t`The scores are cleared.`,
  },
  ban: {
    label: t({ message: "Ban", comment: "A verb: shut a player out" }),
    offered: ({ banned }) => !banned,
    question: (name, _, { guest }) =>
      [
        t`Ban “${name}”? It ends their sessions, resigns their open matches, closes their rooms, clears their scores, hides their name, and takes their packs and share links out of use.`,
        guest
          ? t`A guest cannot sign in again even if you lift the ban, but can come back as a new guest.`
          : t`Lifting it does not bring back matches, rooms or scores.`,
      ].join(" "),
    yes: t`Ban`,
    done: t`The player is banned.`,
  },
  unban: {
    label: t`Lift the ban`,
    offered: ({ banned }) => banned,
    question: (name) =>
      t`Lift the ban on “${name}”? An account can sign in again. Their name, packs and share links come back. Scores, resigned matches and closed rooms do not.`,
    yes: t`Lift the ban`,
    done: t`The ban is lifted.`,
  },
  delete: {
    label: t`Delete`,
    offered: () => true,
    question: (name) =>
      t`Delete “${name}”, with their coins, scores, packs, solo matches and the rooms that they host? Their other matches and results stay, without their name. This cannot be undone.`,
    yes: t`Delete for good`,
    done: t`The player is deleted.`,
  },
};

export const offeredFor = (player: Found) =>
  (Object.keys(ACTIONS) as Action["type"][]).filter((type) =>
    player.deleting ? type === "delete" : ACTIONS[type].offered(player),
  );
