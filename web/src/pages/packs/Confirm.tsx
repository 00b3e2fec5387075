import { type MouseEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { isSecondTap } from "../../ui/taps";

interface Props {
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function Confirm({ yes, onYes, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const question = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const answer = (act?: () => void) => (event: MouseEvent) => {
    if (isSecondTap(event)) return;
    dialog.current?.close();
    act?.();
  };
  return (
    <dialog ref={dialog} className="panel confirm" aria-labelledby={question} onClose={onClose}>
      <p id={question}>{children}</p>
      <div className="row">
        <button type="button" onClick={answer()}>
          Cancel
        </button>
        <button type="button" className="primary" onClick={answer(onYes)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
