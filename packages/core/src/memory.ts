/** Sizes are in MB of 10⁶ bytes. */
export const MB_IN_GIB = 1073.741824;
