import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { LiveRoom, Room } from "parlour-client";
import { Confirm } from "../ui/Confirm";
import { nameOf } from "./Standings";

interface Props {
  live: LiveRoom;
  member: Room["members"][number];
  onClose: () => void;
}

export function Removal({ live, member, onClose }: Props) {
  const name = nameOf(member);
  return (
    <Confirm yes={t`Remove`} onYes={() => live.remove(member.id)} onClose={onClose}>
      <Trans>
        Remove <bdi translate="no">{name}</bdi>? Their results are deleted, and that name and that
        browser cannot join again.
      </Trans>
    </Confirm>
  );
}
