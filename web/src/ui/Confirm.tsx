import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { useModal } from "./useModal";

interface Props {
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. Cancel has the focus, and Escape cancels too. */
export function Confirm({ yes, onYes, onClose, children }: Props) {
  const { dialog, labelId, close } = useModal();
  const answer = (act?: () => void) => () => {
    close();
    act?.();
  };
  return (
    <dialog {...dialog} className="panel confirm" onClose={onClose}>
      <p id={labelId}>{children}</p>
      <div className="row">
        <button type="button" onClick={answer()}>
          {t`Cancel`}
        </button>
        <button type="button" className="primary" onClick={answer(onYes)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

type ButtonProps = Pick<Props, "yes" | "onYes" | "children"> & { label: string };

/** A button that asks first. Its children are the question. */
export function ConfirmButton({ label, ...question }: ButtonProps) {
  const [asked, setAsked] = useState(false);
  return (
    <>
      <button type="button" className="small" onClick={() => setAsked(true)}>
        {label}
      </button>
      {asked && <Confirm {...question} onClose={() => setAsked(false)} />}
    </>
  );
}
