// The shared styles must come first, so that a feature's own can override them. Inside the main
// script, the bundler would not keep that order.
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/page.css";
import "../games/table.css";
import { loadLanguage } from "../languages/language";

// Modules translate as they load, so the catalogue has to come first.
loadLanguage().then(() => import("./main"));
