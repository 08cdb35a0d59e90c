import type { Cell } from '../file/grid.ts';
import type { DecimalMark } from '../source.ts';
import {
  COMMA,
  COMMA_OR_THOUSANDS,
  isCurrency,
  MISSING,
  NumberReader,
  POINT,
  POINT_OR_THOUSANDS,
  TEXT,
  WHOLE,
} from './numbers.ts';

/** A cell's byte holds its form in the low three bits and the index of its unit above them. */
const UNIT_SHIFT = 3;
const FORM_MASK = 7;
const MAX_UNITS = 32;
const TEXT_SAMPLES = 20;

const reader = new NumberReader();

/**
 * One column as nine bytes a cell. Whether 1,234 has decimals, and whether "5 kg" is a number, depends on the
 * rest of the column, so `add` notes how each cell is written and `settle` decides once all are in.
 */
export class ColumnCells {
  values: Float64Array;
  /** After `settle`: MISSING, TEXT, or WHOLE for any number. */
  forms: Uint8Array;
  /** The first few distinct cells that are not numbers. */
  readonly texts = new Set<string>();
  /** The first cell that reads differently with each decimal mark. */
  ambiguous: { row: number; text: string; form: number } | null = null;
  decorated = false;
  padded = false;
  mixedUnits = false;
  private readonly units = [''];
  private readonly tally = new Int32Array(256);
  private readonly marker: string | undefined;

  constructor(capacity: number, marker: string | undefined) {
    this.values = new Float64Array(capacity);
    this.forms = new Uint8Array(capacity);
    this.marker = marker;
  }

  add(row: number, cell: Cell): void {
    let form = reader.read(cell);
    if (form >= WHOLE) {
      this.values[row] = reader.value;
      this.padded ||= reader.padded;
      if (form > COMMA) this.ambiguous ??= { row, text: `${cell}`.trim(), form };
      if (reader.decorated) {
        this.decorated = true;
        form = this.withUnit(form, reader.unit);
      }
    } else if (form === TEXT) {
      if (this.marker && `${cell}`.trim() === this.marker) form = MISSING;
      else if (this.texts.size < TEXT_SAMPLES) this.texts.add(`${cell}`.trim());
    }
    this.forms[row] = form;
    this.tally[form]++;
  }

  private withUnit(form: number, unit: string): number {
    if (!this.units.includes(unit) && this.units.length < MAX_UNITS) this.units.push(unit);
    const index = this.units.indexOf(unit);
    return index < 0 ? TEXT : form | (index << UNIT_SHIFT);
  }

  private count(form: number): number {
    return this.units.reduce((sum, _, unit) => sum + this.tally[form | (unit << UNIT_SHIFT)], 0);
  }

  /** The decimal mark that this column's own cells show, if they do. */
  evidence(rowCount: number): DecimalMark | null {
    const [points, commas] = [this.count(POINT), this.count(COMMA)];
    const ambiguous = this.count(POINT_OR_THOUSANDS) + this.count(COMMA_OR_THOUSANDS);
    if (points + commas + ambiguous + this.count(WHOLE) < this.count(TEXT)) return null;
    if (points || commas) return points >= commas ? 'point' : 'comma';
    if (!this.ambiguous) return null;
    if (this.units.some((unit) => /^[$£¥￥\\円]$/.test(unit))) return 'point';
    // Whoever writes the decimals of 1,200 in full would not write 950 and 870 without any.
    const short = new Set<number>();
    let round = false;
    for (let row = 0; row < rowCount; row++) {
      const form = this.forms[row] & FORM_MASK;
      const size = Math.abs(this.values[row]);
      if (form === WHOLE && size >= 100 && size < 1000) short.add(size);
      round ||= form > COMMA && Math.round(size * 1000) % 10 === 0;
    }
    if (short.size < 2 || !round) return null;
    return this.ambiguous.form === COMMA_OR_THOUSANDS ? 'point' : 'comma';
  }

  /** Leaves NaN in every cell that is not a number written with this mark, in the column's usual unit. */
  settle(rowCount: number, mark: DecimalMark): void {
    const values = this.values.subarray(0, rowCount);
    const forms = this.forms.subarray(0, rowCount);
    const accepted = this.acceptedUnits();
    const [foreign, grouped] = mark === 'point' ? [COMMA, COMMA_OR_THOUSANDS] : [POINT, POINT_OR_THOUSANDS];
    for (let row = 0; row < rowCount; row++) {
      const form = forms[row] & FORM_MASK;
      if (
        form < WHOLE ||
        form === foreign ||
        !(accepted[forms[row] >> UNIT_SHIFT] || (forms[row] === WHOLE && values[row] === 0))
      ) {
        forms[row] = Math.min(form, TEXT);
        values[row] = Number.NaN;
      } else {
        forms[row] = WHOLE;
        if (form === grouped) values[row] = Math.round(values[row] * 1000);
      }
    }
    this.decorated ||= this.count(grouped) > 0;
    this.values = values;
    this.forms = forms;
  }

  /** $5 and 5 are the same amount, but 5%, 5k and 5 need not be. */
  private acceptedUnits(): boolean[] {
    const counts = this.units.map((_, unit) =>
      this.tally.subarray((unit << UNIT_SHIFT) + WHOLE, (unit + 1) << UNIT_SHIFT).reduce((sum, n) => sum + n),
    );
    const [usual, next] = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
    const currency = [usual, next].find((unit) => isCurrency(this.units[unit] ?? ''));
    const money = currency !== undefined && (usual === 0 || usual === currency);
    const accepted = counts.map((_, unit) => unit === usual || (money && (unit === 0 || unit === currency)));
    const refused = counts.reduce((sum, n, unit) => sum + (accepted[unit] ? 0 : n), 0);
    this.mixedUnits = refused > 2 && refused > counts[usual] / 5;
    return accepted;
  }

  markMissing(value: number): void {
    for (let row = 0; row < this.values.length; row++) {
      if (this.values[row] !== value) continue;
      this.values[row] = Number.NaN;
      this.forms[row] = MISSING;
    }
  }
}
