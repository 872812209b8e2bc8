/** How scripts/embed.ts spells a byte: a frequent one by its rank, any other by its two digits. */
export const enum Spelling {
  /** The character of the digit zero. */
  Zero = 35,
  /** The count of frequent bytes, and the base. A first digit is written this much higher. */
  Singles = 88,
}
