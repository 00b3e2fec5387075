/** The second half of a double click, which was aimed at whatever stood here before. */
export const isSecondTap = (event: { detail: number }) => event.detail > 1;
