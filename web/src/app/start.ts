import { loadLanguage } from "../languages/language";

// Modules translate as they load, so the catalogue has to come first.
loadLanguage().then(() => import("./main"));
