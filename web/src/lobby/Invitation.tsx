import { t } from "@lingui/core/macro";
import { publicOrigin } from "../ui/address";
import { LinkToCopy } from "../ui/copying";
import { lazily } from "../ui/onDemand";

const QrCode = lazily("QrCode", () => import("../ui/QrCode"), null);

/** The three ways into a match: its code, its link and the link's QR code. */
export const Invitation = ({ code }: { code: string }) => (
  <>
    <div className="ways-in">
      <div className="qr-place">
        <QrCode text={`${publicOrigin()}/join/${code}`} />
      </div>
      <p className="code">{code}</p>
    </div>
    <LinkToCopy label={t`Invitation link`} path={`/join/${code}`} />
  </>
);
