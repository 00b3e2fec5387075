/** The pages that show a board. They are one script, so one fetch readies either. */
export { MatchPage } from "./Match";
export { PhrasePage } from "./PhrasePage";
