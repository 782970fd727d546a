/** The names of the numbers that are read together, in every language. */
export const LETTERS = ['A', 'B', 'C'] as const;
