import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/table.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Route, Routes } from "react-router";
import { queries } from "./api/client";
import { Account } from "./pages/Account";
import { Home } from "./pages/Home";
import { Join } from "./pages/Join";
import { Leaderboards } from "./pages/Leaderboards";
import { Login } from "./pages/Login";
import { MatchPage } from "./pages/Match";
import { Matches } from "./pages/Matches";
import { NotFound } from "./pages/NotFound";
import { PhrasePage, PlayPage } from "./pages/Play";
import { Rules } from "./pages/Rules";
import { Layout } from "./ui/Layout";
import { Loading, Problem } from "./ui/Page";

const NOT_LOADED = { message: "This page could not be loaded. Reload to try again." };
const Packs = lazy(() =>
  import("./pages/packs").catch(() => ({ default: () => <Problem error={NOT_LOADED} /> })),
);

// A new path also belongs in `PAGE_PATH`, in cli/parlour_cli/gateway/site.py.
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <BrowserRouter>
        <Routes>
          <Route element={<Layout />}>
            <Route path="/" element={<Home />} />
            <Route path="/rules" element={<Rules />} />
            <Route path="/login" element={<Login />} />
            <Route path="/game" element={<PhrasePage />} />
            <Route path="/play/:game" element={<PlayPage />} />
            <Route path="/match/:id" element={<MatchPage />} />
            <Route path="/join/:code" element={<Join />} />
            <Route path="/leaderboards" element={<Leaderboards />} />
            <Route path="/matches" element={<Matches />} />
            <Route path="/account" element={<Account />} />
            <Route
              path="/packs/:id?"
              element={
                <Suspense fallback={<Loading error={null} />}>
                  <Packs />
                </Suspense>
              }
            />
            <Route path="*" element={<NotFound />} />
          </Route>
        </Routes>
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
