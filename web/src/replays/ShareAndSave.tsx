import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { parlour } from "../api/client";
import { LinkToCopy } from "../ui/copying";
import { Problem } from "../ui/Page";

export function ShareAndSave({ id }: { id: string }) {
  const { mutate, data, error } = useMutation({
    mutationFn: () => parlour.request("POST /v2/matches/{id}/share", { path: { id } }),
  });
  return (
    <>
      <div className="row">
        <button type="button" className="small" onClick={() => mutate()}>{t`Share`}</button>
        <a
          href={`/v2/matches/${id}/replay`}
          download={`parlour-${id}.json`}
        >{t`Save the replay`}</a>
      </div>
      {data && <LinkToCopy label={t`Link to this match`} path={`/shared/${data.token}`} />}
      <Problem error={error} />
    </>
  );
}
