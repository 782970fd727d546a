/** Persian and Arabic digits as 0 to 9. Each of the two runs starts at a multiple of 16. */
export function withLatinDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
