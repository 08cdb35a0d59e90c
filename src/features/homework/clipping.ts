import { asSpreadsheetText } from '../../data/table/write/formula.ts';
import type { Store } from '../../state/store.ts';
import type { Clipping } from '../../ui/controls/CopyButton.tsx';
import type { WorkedIteration } from '../../worker/worksheet.ts';
import { type Cell, type Context, tablesOf, text } from './tables.ts';

function contentOf({ text, isNumber }: Cell): string {
  // A spreadsheet would split a cell at a tab or line break, and unwrap one that starts with a quote.
  return isNumber ? text : asSpreadsheetText(text.replace(/\s/g, ' ').replace(/^[ "]+/, ''));
}

/** The tables of some iterations: tab-separated for a spreadsheet, and as real tables for a document. */
export function clippingOf(store: Store, iterations: readonly WorkedIteration[], context: Context): Clipping {
  const page = document.createElement('div');
  const blocks: string[] = [];
  for (const worked of iterations) {
    for (const { title, head, rows, error } of tablesOf(store, worked, context)) {
      const heading = `${text(store).iteration(worked.iteration)}: ${title}`;
      const lines = [head, ...rows, ...(error ? [error] : [])].map((cells) => cells.map(contentOf));
      blocks.push([heading, ...lines.map((cells) => cells.join('\t'))].join('\n'));

      page.appendChild(document.createElement('p')).textContent = heading;
      const table = page.appendChild(document.createElement('table'));
      table.setAttribute('border', '1');
      lines.forEach((cells, i) => {
        const row = table.appendChild(document.createElement('tr'));
        for (const cell of cells)
          row.appendChild(document.createElement(i === 0 ? 'th' : 'td')).textContent = cell;
      });
    }
  }
  return { text: `${blocks.join('\n\n')}\n`, html: page.innerHTML };
}
