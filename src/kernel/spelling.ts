/** How scripts/embed.ts spells the rank of a byte: as one digit, or as a prefix and a digit. */
export const enum Spelling {
  /** The character of the digit zero. */
  Zero = 35,
  /** Digits from here on are prefixes. */
  Singles = 88,
}
