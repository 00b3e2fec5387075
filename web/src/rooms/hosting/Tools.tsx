/** What a host can do with a room as a whole. */
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveRoom, NewRoom, Room } from "parlour-client";
import { useState } from "react";
import { useNavigate } from "react-router";
import { ConfirmButton } from "../../ui/Confirm";
import { Problem } from "../../ui/Page";
import { DAY, DueDialog } from "./Due";

interface Props {
  live: LiveRoom;
  room: Room;
}

const Button = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button type="button" className="small" onClick={onClick}>
    {label}
  </button>
);

export function Tools({ live, room }: Props) {
  const navigate = useNavigate();
  const [asking, ask] = useState<"homework" | "due">();
  const { status, pace, locked, closesAt } = room;
  async function again(changes?: Partial<NewRoom>) {
    const { id } = await live.again(changes);
    navigate(`/rooms/${id}`);
  }
  const repeat = useMutation({ mutationFn: () => again() });
  const leave = () => navigate("/rooms", { replace: true });
  return (
    <>
      {status !== "closed" && (
        <>
          <Button
            label={
              locked
                ? t({ message: "Unlock", comment: "A button: let pupils join the room again" })
                : t({ message: "Lock", comment: "A button: let nobody else join the room" })
            }
            onClick={() => live.change({ locked: !locked })}
          />
          {pace === "own" && <Button label={t`Change the due time`} onClick={() => ask("due")} />}
          <ConfirmButton
            label={t`Close the room`}
            yes={t({ message: "Yes, close it", comment: "It is a room" })}
            onYes={() => live.change({ closed: true })}
          >
            {t`Close the room? Nobody can play in it again. You keep the report.`}
          </ConfirmButton>
        </>
      )}
      <Button
        label={t({
          message: "Run it again",
          comment: "A button: open a new room with the same lesson",
        })}
        onClick={() => (pace === "own" ? ask("homework") : repeat.isPending || repeat.mutate())}
      />
      {pace === "host" && <Button label={t`Set as homework`} onClick={() => ask("homework")} />}
      <ConfirmButton
        label={t`Delete the room`}
        yes={t`Yes, delete it`}
        onYes={() => live.delete().then(leave, () => {})}
      >
        {t`Delete the room, with its report and everyone’s results?`}
      </ConfirmButton>
      <Problem error={repeat.error} />
      {asking === "homework" && (
        <DueDialog
          title={t`The same lesson, as new homework`}
          yes={t`Open the homework`}
          suggested={Date.now() + 7 * DAY}
          save={(closesAt) =>
            again(pace === "own" ? { closesAt } : { closesAt, pace: "own", seconds: null })
          }
          onClose={() => ask(undefined)}
        />
      )}
      {asking === "due" && (
        <DueDialog
          title={t`Change the due time`}
          yes={t`Save`}
          suggested={Date.parse(closesAt)}
          save={(closesAt) => live.change({ closesAt })}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
