import { i18n } from "@lingui/core";
import { I18nProvider } from "@lingui/react";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Route, Routes } from "react-router";
import PATHS from "../../../cli/parlour_cli/gateway/pages.json";
import { queries } from "../api/client";
import { ImportMatchPage } from "../lobby/matchPage";
import { ConsolePage } from "../moderation/ConsolePage";
import { onDemand } from "../ui/onDemand";
import { Loading } from "../ui/Page";
import { mendPastedAddress } from "../ui/pasted";
import { Home } from "./Home";
import { Layout } from "./Layout";
import { NotFound } from "./NotFound";
import { OptionsPage } from "./OptionsPage";
import { guardSecondTaps } from "./taps";

guardSecondTaps();
mendPastedAddress();

type PageName = Exclude<keyof typeof PATHS, "watch">;

// It fills a television, so it stands outside the layout.
const WATCH = onDemand("Watch", () => import("../watching/Watch"));

const matchPages = () => import("../matches/pages");

// The server and CloudFront read the same paths. A page with no path there is a type error.
const PAGES: Record<PageName, ReactElement> = {
  home: <Home />,
  rules: onDemand("Rules", () => import("../games/RulesPage")),
  login: onDemand("Login", () => import("../accounts/Login")),
  callback: onDemand("Callback", () => import("../accounts/Callback")),
  forgot: onDemand("Forgot", () => import("../accounts/Forgot")),
  reset: onDemand("Reset", () => import("../accounts/Reset")),
  account: onDemand("Account", () => import("../accounts/Account")),
  phrase: onDemand("PhrasePage", matchPages),
  options: <OptionsPage />,
  match: onDemand("MatchPage", matchPages),
  try: onDemand("Try", () => import("../try")),
  matches: onDemand("Matches", () => import("../matches/Matches")),
  join: onDemand("Join", () => import("./Join")),
  shared: onDemand("Shared", () => import("../replays/Shared")),
  leaderboards: onDemand("Leaderboards", () => import("../standings/Leaderboards")),
  packs: onDemand("Packs", () => import("../packs")),
  rooms: onDemand("Rooms", () => import("../rooms")),
  console: <ConsolePage />,
};

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <I18nProvider i18n={i18n}>
      <QueryClientProvider client={queries}>
        <ImportMatchPage value={matchPages}>
          <BrowserRouter>
            <Suspense fallback={<Loading error={null} />}>
              <Routes>
                <Route path={PATHS.watch} element={WATCH} />
                <Route element={<Layout />}>
                  {Object.entries(PAGES).map(([name, page]) => (
                    <Route key={name} path={PATHS[name as PageName]} element={page} />
                  ))}
                  <Route path="*" element={<NotFound />} />
                </Route>
              </Routes>
            </Suspense>
          </BrowserRouter>
        </ImportMatchPage>
      </QueryClientProvider>
    </I18nProvider>
  </StrictMode>,
);
