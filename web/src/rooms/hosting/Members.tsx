/** The host's list of members: their teams, moving a place to another device, and removal. */
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveRoom, Room } from "parlour-client";
import { useEffect, useState } from "react";
import { publicOrigin } from "../../ui/address";
import { CopyButton } from "../../ui/copying";
import { Loading, Problem } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { QrCode } from "../../ui/QrCode";
import { useModal } from "../../ui/useModal";
import { Removal } from "../Removal";
import { nameOf, teamName } from "../Standings";

type Member = Room["members"][number];

export function Members({ live, room }: { live: LiveRoom; room: Room }) {
  const handover = useMutation({ mutationFn: ({ id }: Member) => live.handOver(id) });
  const [leaving, setLeaving] = useState<Member>();
  const teams = Array.from({ length: room.teams ?? 0 }, (_, index) => index + 1);
  const open = room.status !== "closed";
  const byName = [...room.members].sort((a, b) => a.name.localeCompare(b.name));
  useEffect(() => live.showEveryone(), [live]);
  if (byName.length < room.size) return <Loading error={null} />;
  return (
    <section className="panel stack">
      <h2>{t`Members`}</h2>
      {!byName.length && <p>{t`Nobody has joined.`}</p>}
      {byName.length > 0 && open && (
        <p>
          {t`If someone has lost their place or changes device, move their name and results to the new device.`}
        </p>
      )}
      <ul className="members" aria-label={t`Members`}>
        {byName.map((member) => (
          <li key={member.id} className="row spread">
            <PlayerLink id={member.playerId}>
              <bdi translate="no">{nameOf(member)}</bdi>
            </PlayerLink>
            <div className="row">
              {open && member.team && (
                <select
                  aria-label={t`Team of ${{ name: nameOf(member) }}`}
                  value={member.team}
                  onChange={({ target }) => live.setTeam(member.id, Number(target.value))}
                >
                  {teams.map((team) => (
                    <option key={team} value={team}>
                      {teamName(team)}
                    </option>
                  ))}
                </select>
              )}
              {open && member.name && (
                <button
                  type="button"
                  className="small"
                  aria-label={t`Move to another device: ${{ name: member.name }}`}
                  onClick={() => handover.isPending || handover.mutate(member)}
                >
                  {t`Move to another device`}
                </button>
              )}
              <button
                type="button"
                className="small"
                aria-label={t`Remove ${{ name: nameOf(member) }}`}
                onClick={() => setLeaving(member)}
              >
                {t`Remove`}
              </button>
            </div>
            {handover.variables?.id === member.id && <Problem error={handover.error} />}
          </li>
        ))}
      </ul>
      {leaving && <Removal live={live} member={leaving} onClose={() => setLeaving(undefined)} />}
      {handover.isSuccess && (
        <Code name={handover.variables.name} code={handover.data} onClose={handover.reset} />
      )}
    </section>
  );
}

/** The host's screen may be on the wall, so the code is not drawn until the host asks for it. */
function Code({ name, code, onClose }: { name: string; code: string; onClose: () => void }) {
  const { dialog, labelId, close } = useModal();
  const [shown, show] = useState(false);
  const link = `${publicOrigin()}/join/${code}`;
  const half = code.length / 2;
  return (
    <dialog {...dialog} className="panel confirm handover" onClose={onClose}>
      <h2 id={labelId}>
        <Trans>
          Only for <bdi translate="no">{name}</bdi>
        </Trans>
      </h2>
      {shown ? (
        <>
          <p>{t`Scan this on the new device, or type the code on the home page.`}</p>
          <QrCode text={link} />
          <p className="code">
            {code.slice(0, half)} {code.slice(half)}
          </p>
          <p className="address">{link}</p>
        </>
      ) : (
        <p>
          <Trans>
            <b>Is this screen on a projector? Turn the projector off first.</b> Whoever sees the
            code can take this place.
          </Trans>
        </p>
      )}
      <p>{t`The code works once, for an hour. The earlier device then loses the place.`}</p>
      <div className="row">
        <CopyButton text={link}>{t`Copy link`}</CopyButton>
        <button type="button" onClick={() => show(!shown)}>
          {shown ? t`Hide the code` : t`Show the code`}
        </button>
        <button type="button" className="primary" onClick={close}>
          {t`Close`}
        </button>
      </div>
    </dialog>
  );
}
