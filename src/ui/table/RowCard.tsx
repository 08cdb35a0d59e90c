import type { CSSProperties, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableSource } from '../../data/table/source.ts';
import { report } from '../../state/problems.ts';
import { settings } from '../../state/settings.ts';
import { currentFrames } from '../../state/shown.ts';
import { draft } from '../../state/table/reading.ts';
import { call } from '../../worker/client.ts';
import type { TableRow } from '../../worker/table/tables.ts';
import { ClusterTag } from '../controls/ClusterTag.tsx';
import { formatCount } from '../format.ts';
import { defineText } from '../language.ts';
import { cursor, cursorSpot, hoveredRow } from '../stage/pointer.ts';
import { size } from '../stage/scene.ts';
import './table.css';

const text = defineText(
  { line: (line: string) => `Line ${line}`, more: (count: string) => `and ${count} more columns` },
  { line: (line) => `${line} 行目`, more: (count) => `ほか ${count} 列` },
);

/** CSS pixels between the pointer and the card. */
const GAP = 14;

/** On the side of the pointer that has more room, and sliding along so that it never leaves the stage. */
function beside(
  { x, y }: { x: number; y: number },
  { width, height }: { width: number; height: number },
): CSSProperties {
  const side = x < width / 2 ? { left: `${x + GAP}px` } : { right: `${width - x + GAP}px` };
  return { ...side, top: `${y}px`, translate: `0 ${(-100 * y) / height}%` };
}

/** The row of the point under the pointer or, for the keyboard, of the point that is picked. */
export function RowCard({ source }: { source: TableSource }): JSX.Element | null {
  const t = text();
  const [found, setFound] = useState<{ point: number; row: TableRow | null } | null>(null);
  const picked = settings.select.value?.kind === 'point' && !cursor.value ? settings.select.value : null;
  // The worker keeps one table, so while another is being read this one is left alone.
  const point = currentFrames.value && !draft.value ? (picked?.index ?? hoveredRow.value) : null;

  useEffect(() => {
    if (point === null) return setFound(null);
    const controller = new AbortController();
    call('tableRow', { source, point }, controller).then((row) => setFound({ point, row }), report);
    return () => controller.abort();
  }, [source, point]);

  if (point === null || !found?.row || !size.value) return null;
  const { line, cells, more } = found.row;
  const label = currentFrames.value?.[picked?.run ?? cursorSpot.value?.pane ?? 0]?.labels[found.point] ?? -1;
  return (
    <div class="row-card" style={beside(cursor.value ?? { x: size.value.width, y: GAP }, size.value)}>
      <p>
        <b>{t.line(formatCount(line))}</b> {label >= 0 && <ClusterTag label={label} />}
      </p>
      <dl>
        {cells.map(({ name, text: cell }, i) => [<dt key={i}>{name}</dt>, <dd key={`${i}'`}>{cell}</dd>])}
      </dl>
      {more > 0 && <p class="note">{t.more(formatCount(more))}</p>}
    </div>
  );
}
