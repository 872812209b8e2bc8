// MathML shows an identifier of one letter as the italic letter of Unicode's mathematical alphabets.

/** Letters in the order of their italic forms, and the first of those. */
const ALPHABETS: readonly (readonly [letters: string, first: number])[] = [
  // Planck's constant was there first, and the Latin alphabet has a hole for it.
  ['h', 0x210e],
  ['ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz', 0x1d434],
  ['ıȷ', 0x1d6a4],
  ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ', 0x1d6e2],
];

export function italicOf(text: string): string {
  if (text.length !== 1) return text;
  for (const [letters, first] of ALPHABETS) {
    if (letters.includes(text)) return String.fromCodePoint(first + letters.indexOf(text));
  }
  return text;
}
