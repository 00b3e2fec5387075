import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { language, switchLanguage } from "../languages/language";
import { LANGUAGES } from "../languages/list";
import { Problem } from "./Page";

/** Each language names itself, so that it can be found from any other. */
function ownName(code: string) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageSwitch() {
  const { mutate, isError } = useMutation({ mutationFn: switchLanguage });
  const failed = t`The language could not be changed. Check your connection and try again.`;
  return (
    <div className="language">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10" />
        <ellipse cx="12" cy="12" rx="4.5" ry="10" />
        <path d="M2 12h20" />
      </svg>
      <select
        aria-label={t`Language of this site`}
        value={language}
        onChange={(event) => mutate(event.target.value)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code} translate="no">
            {ownName(code)}
          </option>
        ))}
      </select>
      <Problem error={isError ? { message: failed } : null} />
    </div>
  );
}
