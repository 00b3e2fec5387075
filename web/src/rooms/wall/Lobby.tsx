/** The wall while people join. */
import { t } from "@lingui/core/macro";
import type { LiveRoom, Room } from "parlour-client";
import { useEffect, useState } from "react";
import { publicOrigin } from "../../ui/address";
import { CopyButton } from "../../ui/copying";
import { QrCode } from "../../ui/QrCode";
import { figure } from "../../ui/words";
import { Removal } from "../Removal";
import { nameOf, teamName } from "../Standings";
import { Fit } from "./Fit";

type Member = Room["members"][number];

/** More names than this could not be read from the back of the room. */
const MOST_NAMES = 200;

/** The three ways in: the code, the link and its QR code. */
export function Invitation({ room: { code, locked } }: { room: Room }) {
  const start = `${publicOrigin()}/join/`;
  return (
    <Fit most={1.3} className="side">
      <section className="invitation" aria-label={t`How to join`}>
        <QrCode text={start + code} />
        <p className="code">{code}</p>
        <p className="address" translate="no">
          {start}
          <wbr />
          {code}
        </p>
        {locked ? (
          <p role="status">{t`Locked: nobody else can join.`}</p>
        ) : (
          <CopyButton text={start + code}>{t`Copy link`}</CopyButton>
        )}
      </section>
    </Fit>
  );
}

/** Who has joined, or only how many in a large room. */
export function Joined({ live, room }: { live: LiveRoom; room: Room }) {
  if (room.size <= MOST_NAMES) return <Names {...{ live, room }} />;
  return (
    <Fit most={12}>
      <b>{figure(room.size)}</b>
    </Fit>
  );
}

/** Everyone who has joined. The host can press a name to remove it. */
function Names({ live, room: { members, teams } }: { live: LiveRoom; room: Room }) {
  const [unwanted, setUnwanted] = useState<Member>();
  useEffect(() => live.showEveryone(), [live]);
  const byName = [...members].sort((a, b) => a.name.localeCompare(b.name));
  const list = (label: string, some: Member[]) => (
    <ul className="names" aria-label={label}>
      {some.map((member) => (
        <li key={member.id}>
          <button
            type="button"
            aria-label={t`Remove ${{ name: nameOf(member) }}`}
            onClick={() => setUnwanted(member)}
          >
            <bdi translate="no">{nameOf(member)}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
  const numbers = Array.from({ length: teams ?? 0 }, (_, index) => index + 1);
  return (
    <>
      <Fit most={3.2}>
        {!members.length && <p>{t`Scan the code, or type the address.`}</p>}
        {teams ? (
          <div className="teams">
            {numbers.map((team) => (
              <section key={team}>
                <h3>{teamName(team)}</h3>
                {list(
                  teamName(team),
                  byName.filter((member) => member.team === team),
                )}
              </section>
            ))}
          </div>
        ) : (
          list(t`Names`, byName)
        )}
      </Fit>
      {unwanted && <Removal live={live} member={unwanted} onClose={() => setUnwanted(undefined)} />}
    </>
  );
}
