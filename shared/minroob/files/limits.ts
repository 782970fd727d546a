export const MAX_FILE_MEGABYTES = 10;

/** How deep lists and objects may nest. A game needs four levels; the rest is for other programs' fields. */
export const MAX_NESTING = 32;

/** How many values a file may hold. The largest game has about 32,000. */
export const MAX_VALUES = 500_000;

/** Source code is far slower to read than JSON. A 20³ position needs little more than half of this. */
export const MAX_SCRIPT_CHARACTERS = 600_000;
