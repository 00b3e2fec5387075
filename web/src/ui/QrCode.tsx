import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { encode } from "uqr";

const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE, ecc: "M" }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t`QR code of the link`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
