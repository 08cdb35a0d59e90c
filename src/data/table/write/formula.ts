const FORMULA = /^(?:\s*[=@＝＠]|\s*[-+－＋]\s*\S|[\t\r])/;

/** Text that a spreadsheet would run as a formula gets an apostrophe, after which it is shown instead. */
export function asSpreadsheetText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}
