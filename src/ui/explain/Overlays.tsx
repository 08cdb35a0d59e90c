import type { JSX } from 'preact';
import { MOST_LINES, overlayApplies } from '../../stage/scene.ts';
import { setOverlay } from '../../state/actions.ts';
import { look } from '../../state/request.ts';
import { OVERLAYS, type Overlay, settings } from '../../state/settings.ts';
import { dataView } from '../../state/shown.ts';
import { MOST_MARKED_POINTS } from '../../worker/frame.ts';
import { Checkbox } from '../controls/Choices.tsx';
import { formatCount } from '../format.ts';
import { defineText } from '../language.ts';

const text = defineText(
  {
    overlays: 'Show on the picture',
    names: {
      regions: 'Voronoi regions',
      trails: 'Centroid trails',
      lines: 'Lines to centroids',
      switched: 'Points that switched',
    } satisfies Record<Overlay, string>,
    projected: 'Off: not true beyond two dimensions',
    crowded: (limit: string) => `Off above ${limit} points`,
  },
  {
    overlays: '図に重ねて表示',
    names: {
      regions: 'ボロノイ領域',
      trails: '重心の軌跡',
      lines: '重心への線',
      switched: '所属が変わった点',
    },
    projected: '3次元以上では正しく描けないためオフ',
    crowded: (limit) => `${limit} 点を超えるためオフ`,
  },
);

/** Why an overlay does not apply, or null if it does. */
function whyOff(overlay: Overlay): string | null {
  if (!dataView.value || overlayApplies(overlay, dataView.value)) return null;
  if (overlay === 'regions') return text().projected;
  return text().crowded(formatCount(overlay === 'lines' ? MOST_LINES : MOST_MARKED_POINTS));
}

export function Overlays(): JSX.Element {
  const t = text();
  return (
    <fieldset class="field">
      <legend class="field-label">{t.overlays}</legend>
      <div class="overlays">
        {OVERLAYS.map((overlay) => {
          const reason = whyOff(overlay);
          const on = !reason && look.value === 'annotated' && settings.overlays.value.includes(overlay);
          return (
            <Checkbox
              key={overlay}
              checked={on}
              disabled={reason !== null}
              onChange={(on) => setOverlay(overlay, on)}
            >
              {t.names[overlay]}
              {reason && <span class="note"> {reason}</span>}
            </Checkbox>
          );
        })}
      </div>
    </fieldset>
  );
}
