import { t } from "@lingui/core/macro";
import { type Read, Select } from "../ui/forms";

const WAITS = { 3600: t`An hour`, 86400: t`A day`, 604800: t`A week` };

/** The field `wait`, for a match that friends are invited to. */
export const LobbyWait = () => (
  <Select label={t`The invitation stays open for`} name="wait">
    {Object.entries(WAITS).map(([seconds, words]) => (
      <option key={seconds} value={seconds}>
        {words}
      </option>
    ))}
  </Select>
);

/** What that field adds to a new match, if the form has it. */
export const waitIn = (field: Read) => (field("wait") ? { waitSeconds: +field("wait") } : {});
