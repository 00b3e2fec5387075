import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/table.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Route, Routes } from "react-router";
import { queries } from "./api/client";
import { Admin } from "./pages/Admin";
import { Home } from "./pages/Home";
import { MatchPage } from "./pages/Match";
import { NotFound } from "./pages/NotFound";
import { PhrasePage, PlayPage } from "./pages/Play";
import { Layout } from "./ui/Layout";
import { onDemand } from "./ui/onDemand";
import { Loading } from "./ui/Page";
import { guardSecondTaps } from "./ui/taps";

guardSecondTaps();

// The tables come with the first load, so that no clock runs while a script is fetched.
// A new path also belongs in `PAGE_PATH`, in cli/parlour_cli/gateway/site.py.
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <BrowserRouter>
        <Suspense fallback={<Loading error={null} />}>
          <Routes>
            <Route element={<Layout />}>
              <Route path="/" element={<Home />} />
              <Route path="/rules" element={onDemand("Rules", () => import("./pages/Rules"))} />
              <Route
                path="/login"
                element={onDemand("Login", () => import("./pages/entry/Login"))}
              />
              <Route
                path="/forgot"
                element={onDemand("Forgot", () => import("./pages/entry/Forgot"))}
              />
              <Route
                path="/reset"
                element={onDemand("Reset", () => import("./pages/entry/Reset"))}
              />
              <Route path="/admin/:id?" element={<Admin />} />
              <Route path="/game" element={<PhrasePage />} />
              <Route path="/play/:game" element={<PlayPage />} />
              <Route path="/match/:id" element={<MatchPage />} />
              <Route path="/join/:code" element={onDemand("Join", () => import("./pages/Join"))} />
              <Route
                path="/leaderboards"
                element={onDemand("Leaderboards", () => import("./pages/Leaderboards"))}
              />
              <Route
                path="/matches"
                element={onDemand("Matches", () => import("./pages/Matches"))}
              />
              <Route
                path="/account"
                element={onDemand("Account", () => import("./pages/Account"))}
              />
              <Route
                path="/packs/:id?"
                element={onDemand("Packs", () => import("./pages/packs"))}
              />
              <Route
                path="/shared/:token"
                element={onDemand("Shared", () => import("./pages/Shared"))}
              />
              <Route path="/rooms/:id?" element={onDemand("Rooms", () => import("./rooms"))} />
              <Route path="*" element={<NotFound />} />
            </Route>
          </Routes>
        </Suspense>
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
