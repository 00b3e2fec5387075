/** The sign on a cell. Flags and mines are drawn by the styles. */
export const face = (cell: string) => (cell === "Q" ? "?" : /[1-8]/.test(cell) ? cell : "");
