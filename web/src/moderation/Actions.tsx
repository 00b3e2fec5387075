import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Confirm } from "../ui/Confirm";
import { LinkToCopy } from "../ui/copying";
import { Choice, Field, Form, type Read, Select } from "../ui/forms";
import { Problem } from "../ui/Page";
import { useOnScreen } from "../ui/useOnScreen";
import type { Action, PlayerRecord } from "./types";
import type { useAction } from "./useAction";
import { ACTIONS, offeredFor } from "./wording";

const LARGEST_GRANT = 1e9;

interface Props {
  player: PlayerRecord;
  acting: ReturnType<typeof useAction>;
}

const actionOf = (type: Action["type"], field: Read): Action => ({
  type,
  reason: field("reason").trim() || undefined,
  ...(type === "grant" && { amount: Number(field("amount")) }),
  ...(type === "rename" && { name: field("name").trim(), roomId: field("room") || undefined }),
});

export function Actions({ player, acting }: Props) {
  const offered = offeredFor(player);
  const [chosen, choose] = useState<Action["type"]>();
  const [asked, setAsked] = useState<{ action: Action; form: HTMLFormElement }>();
  const type = offered.find((offer) => offer === chosen) ?? offered[0] ?? "delete";
  const labels = Object.fromEntries(offered.map((offer) => [offer, ACTIONS[offer].label]));
  const balance = player.coins ?? 0;
  const blocked = acting.isPending || Boolean(acting.unanswered);
  return (
    <section className="panel stack">
      <Choice
        label={t`Action`}
        options={labels as Record<typeof type, string>}
        value={type}
        onChange={choose}
      />
      <Form
        className="stack"
        busy={blocked}
        onSubmit={(field, form) => setAsked({ action: actionOf(type, field), form })}
      >
        {type === "grant" && (
          <Field
            label={t`Amount`}
            name="amount"
            type="number"
            min={-LARGEST_GRANT}
            max={LARGEST_GRANT}
            hint={plural(balance, {
              one: "With a minus sign to take coins. They have # coin.",
              other: "With a minus sign to take coins. They have # coins.",
            })}
          />
        )}
        {type === "rename" && <WhichName player={player} />}
        {type === "rename" && <Field label={t`New name`} name="name" autoComplete="off" />}
        <Field
          label={t`Reason, for the log (optional)`}
          name="reason"
          required={false}
          maxLength={300}
        />
        <button type="submit" className="primary" aria-disabled={blocked}>{t`Continue…`}</button>
      </Form>
      <Outcome acting={acting} />
      {asked && (
        <Confirm
          yes={ACTIONS[asked.action.type].yes}
          onYes={() => acting.send(asked.action, () => asked.form.reset())}
          onClose={() => setAsked(undefined)}
        >
          {ACTIONS[asked.action.type].question(
            nameIn(player, asked.action.roomId),
            asked.action,
            player,
          )}
        </Confirm>
      )}
    </section>
  );
}

const nameIn = ({ rooms, name }: PlayerRecord, roomId?: string | null) =>
  rooms.find(({ id }) => id === roomId)?.memberName ?? name;

/** A player may use another name in each room, which a change of their own name leaves alone. */
function WhichName({ player: { name, rooms } }: Pick<Props, "player">) {
  const others = rooms.filter(
    ({ memberName }) => memberName && memberName.toLowerCase() !== name.toLowerCase(),
  );
  if (!others.length) return null;
  return (
    <Select label={t`Name to change`} name="room">
      <option value="">{t`“${name}”, their own`}</option>
      {others.map(({ id, title, memberName }) => (
        <option key={id} value={id}>
          {t`“${{ name: memberName ?? "" }}”, in the room ${title}`}
        </option>
      ))}
    </Select>
  );
}

function Outcome({ acting }: Pick<Props, "acting">) {
  const { data, error, variables, isPending, unanswered, status } = acting;
  const shown = useOnScreen<HTMLDivElement>(status);
  if (status === "idle" && !unanswered) return null;
  return (
    <div ref={shown} className="stack">
      <p role="status" className={data && "gain"}>
        {isPending && t`Working. A long history takes a while: keep this page open.`}
        {data && variables && ACTIONS[variables.body.type].done}
      </p>
      {data?.token && (
        <LinkToCopy label={t`Link to reset the password`} path={`/reset#${data.token}`} />
      )}
      {!unanswered && <Problem error={error} />}
      {unanswered && !isPending && (
        <>
          <Problem
            error={{
              message: t`No answer came to “${{ action: ACTIONS[unanswered.type].yes }}”, so it may have been done. Sending it again within a day cannot do it twice.`,
            }}
          />
          <div className="row">
            <button
              type="button"
              className="primary"
              onClick={acting.sendAgain}
            >{t`Send it again`}</button>
            <button type="button" onClick={acting.forget}>{t`Leave it as it is`}</button>
          </div>
        </>
      )}
    </div>
  );
}
