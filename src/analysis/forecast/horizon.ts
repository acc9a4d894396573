/** How many generations a forecast looks ahead, if it has the time. */
export const HORIZON = 2000;
