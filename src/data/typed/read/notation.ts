import { toAscii } from '../../table/read/characters.ts';

// Every step here keeps each line where it is, so that a mistake is blamed on the line that the student sees.

/** Ends a row within a line, as LaTeX's \\ does. */
export const ROW_END = '\v';

const GREEK: Record<string, string> = {
  mu: 'μ',
  omega: 'ω',
  alpha: 'α',
  beta: 'β',
  nu: 'ν',
  xi: 'ξ',
  theta: 'θ',
};

/** A line of a script that holds no data. */
const STATEMENT =
  /^(?:[^=\n]*= *)?(?:[\w.]*\.)?(?:seed|rng|library|kmeans|plot|print|fit)\([^()[\]\n]*\)(?:\.fit\(\w+\))?;? *$/gim;
/** An argument that holds none. */
const SETTING = /(?:, *)?\b(?:n_clusters|n_init|max_iter|random_state|iter\.max|nstart|dtype) ?= ?[\w.'"]+/g;
/** What pandas and tibbles print about a table. */
const PRINTED_SHAPE = /^\[\d+ rows x \d+ columns\]|^# A tibble:.*|^(?: *<(?:dbl|int|chr|fct)>)+/gm;

/** The text in plain notation: no typography, no LaTeX, and none of what R, Python and MATLAB print around numbers. */
export function plainNotation(text: string): string {
  return withoutScripts(withoutAxes(transposed(withoutCode(withoutLatex(withoutTypography(text))))));
}

function withoutTypography(text: string): string {
  return toAscii(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[\u2002-\u200a]/g, ' ')
    .replace(/[\u{1d400}-\u{1d7ff}µℎ]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/[①-⑳]/g, (circled) => ` ${circled.normalize('NFKC')} `)
    .replace(/(?<![\p{L}\d])[—―ー](?=\.?\d)/gu, '-')
    .replace(/[、､]/g, ',')
    .replace(/[。｡]/g, '. ')
    .replace(/[「」『』【】“”]/g, ' ')
    .replace(/[⟨〈〈]([^⟩〉〉\n]{1,999})[⟩〉〉]|<([-\d][^<>\n]{0,999})>/g, '($1$2)')
    .replace(/[\uf0a7\uf0b7▪◦●]/g, '•')
    .replace(/[([][\d+ ]{1,20}(?:marks?|pts?|点)[)\]]/gi, '')
    .replace(/⁄/g, '/');
}

function withoutLatex(text: string): string {
  if (!/[\\$]/.test(text)) return text;
  return text
    .replace(
      /\\begin\{([pb]?matrix)\}(.*?)\\end\{\1\}/gs,
      (_, __, rows: string) => `[${rows.replaceAll('\\\\', ';').replaceAll('&', ' ')}]`,
    )
    .replace(/\\(?:begin|end)\{\w+\*?\}(?:\{[^{}]*\}|\[\w+!?\])?|\\(?:caption|label|cline)\{[^{}]*\}/g, '')
    .replaceAll('\\\\', ROW_END)
    .replace(/ *& *(?==)/g, ' ')
    .replaceAll('&', '\t')
    .replace(/\\[dt]?frac(?:\{([^{}]*)\}|(\d))(?:\{([^{}]*)\}|(\d))/g, '$1$2/$3$4')
    .replace(/\\(mu|omega|alpha|beta|nu|xi|theta)(?![a-z])/g, (_, name) => GREEK[name])
    .replace(/\\(?:top|intercal)\b/g, 'T')
    .replace(/\\[a-z]+\{([^{}]*)\}/gi, '$1')
    .replace(/\\[a-z]+|\\[,;:! ()[\]]|\$|~/gi, (command) => (command === '$' ? '' : ' '))
    .replace(/\\([{}_#])|\{(,)\}/g, '$1$2');
}

function withoutCode(text: string): string {
  const plain = text
    .replace(/^(?:#[#>]|>+) /gm, '')
    .replace(/(?<=[\])][,;]?) +[#%] .*/g, '')
    .replaceAll('<-', '=')
    .replace(STATEMENT, '')
    .replace(SETTING, '')
    .replace(PRINTED_SHAPE, '')
    .replace(/\.reshape\(-1, ?1\)/g, '')
    .replace(/\bmatrix\(\s*(?:data ?= ?)?c\(([^()]*)\)([^()]*)\)/g, rMatrix)
    .replace(/^(?: *\[,\d+\])+ *$|^ *\[\d+,\](?= +\S)/gm, '');
  // R prints a vector with the position of each line's first value.
  return /^\s*\[1\] +[-\d][^\n]*(?:\n *\[\d+\] [^\n]*)*\s*$/.test(plain) && !plain.includes('[2]')
    ? `{${plain.replace(/\[\d+\]/g, '')}}`
    : plain;
}

/** R's `matrix(c(…), ncol = 2)`, which fills column by column unless `byrow` is set, as a list of rows. */
function rMatrix(call: string, list: string, options: string): string {
  const values = list.split(',').map((value) => value.trim());
  const option = (name: string): number => Number(new RegExp(`${name}\\w* ?= ?(\\d+)`).exec(options)?.[1]);
  const width = option('nc') || values.length / (option('nr') || Number(/^\s*, *(\d+)/.exec(options)?.[1]));
  const height = values.length / width;
  if (!Number.isInteger(width) || !Number.isInteger(height)) return call;
  const byRow = /byrow ?= ?T/.test(options);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, d) => values[byRow ? row * width + d : d * height + row]),
  );
  return `rbind(${rows.map((row) => `(${row.join(', ')})`).join()})${call.replace(/[^\n]/g, '')}`;
}

/** A matrix that is marked as transposed, in MATLAB's, NumPy's or R's way, with its rows and columns exchanged. */
function transposed(text: string): string {
  const turn = (whole: string, lines: string[]): string => {
    const rows = lines.map((line) => line.match(/[^\s,]+/g) ?? []).filter(({ length }) => length > 0);
    if (rows.length < 2 || rows[0].length < 2 || rows.some(({ length }) => length !== rows[0].length))
      return whole;
    const turned = rows[0].map((_, d) => `(${rows.map((row) => row[d]).join(', ')})`);
    return `rbind(${turned.join()})${whole.replace(/[^\n]/g, '')}`;
  };
  return text
    .replace(/\[([^()[\]]*)\](?:\.?['′]|\^\{?T\}?|ᵀ)/g, (whole, rows: string) =>
      turn(whole, rows.split(rows.includes(';') ? ';' : /[\n\v]/)),
    )
    .replace(
      /[\w.]*array\(\[([^()]*)\]\)\.T\b|\bt\(rbind\(((?:c?\([^()]*\)[\s,]*)+)\)\s*\)/g,
      (whole, numpy, r) => turn(whole, (numpy ?? r).split(/c?[()[\]]/)),
    );
}

/** "x = 1, y = 2" for each of several points, as its values alone. */
function withoutAxes(text: string): string {
  const axis = (name: string): string => String.raw`["']?\b${name}["']? ?[=:] ?(-?[\d./]+)`;
  const point = new RegExp(`${axis('x')},? +${axis('y')}(?:,? +${axis('z')})?`, 'gi');
  if ((text.match(point)?.length ?? 0) < 2) return text;
  return text.replace(point, (_, x, y, z) => [x, y, z].filter(Boolean).join(', '));
}

/**
 * A₁, A_1, x⁽¹⁾ and x(1) are all names with a number. After a number, as in c1⁰, a superscript counts iterations,
 * and after a bracket it makes a column of a row: neither changes anything here.
 */
function withoutScripts(text: string): string {
  const raised = String.raw`\^(?:\{[^{}]*\}|\(\w+\)|\w+)|[⁽⁾⁰¹²³⁴-⁹]+|\(\d+\)(?= ?=)`;
  return text
    .replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'))
    .replace(new RegExp(String.raw`(?<=\p{L})(?:${raised})(?=_\{?\d)`, 'gu'), '')
    .replace(/(?<=(?<!\p{L})\p{L}|mu)_(?:\{(\w+)\}|(\d+))/gu, '$1$2')
    .replace(/(?<=[)\]])(?:\^\{?[Tt]\}?|[ᵀ⊤'′]|[Tt](?![\p{L}\d(]))/gu, '')
    .replace(new RegExp(String.raw`(?<=\p{L}\d{1,4})(?:${raised})`, 'gu'), '')
    .replace(new RegExp(String.raw`(?<=(?<!\p{L})\p{L})(?:${raised})`, 'gu'), (script) =>
      script.normalize('NFKC').replace(/\W/g, ''),
    );
}
