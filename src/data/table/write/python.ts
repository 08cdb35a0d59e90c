import type { Centre } from '../../../kmeans/rules.ts';
import { ENCODINGS } from '../file/decode.ts';
import { LARGEST_NUMBER } from '../read/characters.ts';
import { TEXT } from '../read/numbers.ts';
import type { UsedCells } from '../selection.ts';
import { SEPARATORS } from '../source.ts';
import type { Column, Table } from '../table.ts';
import { labelHeading, type NamedCentroid } from './export.ts';

export interface SnippetInput {
  table: Table;
  selection: UsedCells;
  /** The file's name or, for a table that has no file, its text. */
  origin: { name: string; encoding?: string } | { text: string };
  clusters: NamedCentroid[];
  standardise: boolean;
  centre: Centre;
}

/** JSON's strings, numbers and lists are Python's too, and its escapes keep any text within its quotes. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return JSON.stringify(value).replace(
    /[\p{Cf}\x7f-\x9f\u2028\u2029]/gu,
    (hidden) => `\\U${hidden.codePointAt(0)?.toString(16).padStart(8, '0')}`,
  );
}

const NUMBER_FUNCTION = `def number(cell, mark):
    if not isinstance(cell, str):
        return float(cell)
    text = unicodedata.normalize("NFKC", cell)
    found = re.search(r"([.,]?\\d[\\d.,'’ ]*)([eE][-+−]?\\d+)?", text)
    if not found:
        return np.nan
    digits = re.sub(rf"[^\\d{mark}]", "", found[1]).replace(",", ".")
    value = float(digits + (found[2] or "").replace("−", "-"))
    return -value if re.search("[-−‐‒–(▲△]", text.replace(found[0], "")) else value
`;

/** A pandas and scikit-learn script that gives every row the label it has here. */
export function pythonSnippet(input: SnippetInput): string {
  const { table, selection, origin, clusters, standardise, centre } = input;
  const columns = selection.columns.map((column) => table.columns[column]);
  const plain =
    table.separator !== null && columns.every(({ decorated, decimal }) => !decorated && decimal === 'point');
  const strays = strayRecords(table, plain ? [] : columns);
  const modules = [
    ...('text' in origin ? ['io'] : []),
    ...(plain ? [] : ['re', 'unicodedata']),
    'numpy as np',
    'pandas as pd',
  ];
  const marks = columns.map(({ decimal }) => (decimal === 'comma' ? ',' : '.'));
  const markers = columns.flatMap(({ markers }, d) =>
    markers.length > 0 ? [`${d}: ${literal(markers)}`] : [],
  );
  const lines = [
    ...modules.map((module) => `import ${module}`),
    centre === 'mean'
      ? 'from sklearn.cluster import KMeans'
      : 'from sklearn.metrics import pairwise_distances_argmin',
    '',
    !plain && NUMBER_FUNCTION,
    `table = ${readCall(input, strays.length > 0)}`,
    `X = table.iloc[:, ${literal(selection.columns)}]${strays.length > 0 ? `.drop(index=${literal(strays)})  # not points` : ''}`,
    plain
      ? 'X = X.apply(pd.to_numeric, errors="coerce")'
      : `X = pd.concat([X.iloc[:, i].map(lambda cell: number(cell, mark)) for i, mark in enumerate(${literal(marks.join(''))})], axis=1)`,
    plain &&
      columns.some(({ forms }) => forms.includes(TEXT)) &&
      `X = X.where(X.abs() <= ${LARGEST_NUMBER})  # not "inf"`,
    markers.length > 0 &&
      `X = X.set_axis(range(X.shape[1]), axis=1).replace({${markers.join(', ')}}, np.nan)  # missing`,
    'X = X.dropna().astype(float)',
    '',
    "# The centroids that K-Means Live found, in the file's own units",
    `centroids = np.array([\n${clusters.map(({ centroid }) => `    ${literal(centroid)},\n`).join('')}])`,
    standardise && 'scaler = StandardScaler().fit(X.values)',
    standardise
      ? 'points, start = scaler.transform(X.values), scaler.transform(centroids)'
      : 'points, start = X.values, centroids',
    centre === 'mean'
      ? `labels = KMeans(${clusters.length}, init=start, n_init=1, tol=0).fit_predict(points)`
      : 'labels = pairwise_distances_argmin(points, start, metric="manhattan")',
    `names = np.array(${literal(clusters.map(({ name }) => name))})`,
    `table[${literal(labelHeading(table))}] = pd.Series(names[labels], index=X.index)`,
    `print(table[${literal(labelHeading(table))}].value_counts().sort_index())`,
  ];
  if (standardise) lines.splice(modules.length + 1, 0, 'from sklearn.preprocessing import StandardScaler');
  return `${lines.filter((line) => line !== false).join('\n')}\n`;
}

/**
 * Rows that the script would find numbers in although they are not points here, such as "ca. 5" or a total.
 * Each is given by its position below the header, blank rows included.
 */
function strayRecords({ records, layout, endsWithTotal }: Table, columns: Column[]): number[] {
  const rows = new Set(endsWithTotal ? [records.length - 1] : []);
  for (const { forms } of columns) {
    for (let row = forms.indexOf(TEXT); row >= 0; row = forms.indexOf(TEXT, row + 1)) rows.add(row);
  }
  return [...rows].map((row) => records[row] - layout.start).sort((a, b) => a - b);
}

function readCall({ table, origin }: SnippetInput, byPosition: boolean): string {
  const { layout, separator, sheet, columns } = table;
  const skipped = layout.header && !layout.shifted ? layout.header.index : layout.start;
  const named = skipped < layout.start;
  const options = [
    'text' in origin ? `io.StringIO(${literal(origin.text)})` : literal(origin.name),
    sheet !== null && `sheet_name=${literal(sheet)}`,
    separator &&
      separator !== 'comma' &&
      `sep=${separator === 'space' ? 'r"\\s+"' : literal(SEPARATORS[separator])}`,
    'encoding' in origin && origin.encoding && `encoding=${literal(ENCODINGS[origin.encoding])}`,
    skipped > 0 && `skiprows=${skipped}`,
    !named && `header=None, names=range(${columns.length})`,
    separator && `usecols=range(${columns.length}), index_col=False, skipinitialspace=True`,
    separator && byPosition && 'skip_blank_lines=False',
    separator ? 'dtype=str' : 'dtype=object',
  ];
  return `pd.${separator ? 'read_csv' : 'read_excel'}(${options.filter(Boolean).join(', ')})`;
}
