import { t } from "@lingui/core/macro";
import { type Read, Select } from "../ui/forms";
import { YourName } from "./YourName";

const WAITS = { 3600: t`An hour`, 86400: t`A day`, 604800: t`A week` };

/** The end of a game's options. To play with people, it first asks for `wait` and `name`. */
export const StartButton = ({ friends, stranger }: { friends: boolean; stranger: boolean }) => (
  <>
    {friends && (
      <Select label={t`The invitation stays open for`} name="wait">
        {Object.entries(WAITS).map(([seconds, words]) => (
          <option key={seconds} value={seconds}>
            {words}
          </option>
        ))}
      </Select>
    )}
    {(friends || stranger) && <YourName />}
    <button type="submit" className="primary">
      {friends ? t`Get an invitation link` : t`Start`}
    </button>
  </>
);

/** What the field `wait` adds to a new match, if the form has it. */
export const waitIn = (field: Read) => (field("wait") ? { waitSeconds: +field("wait") } : {});
