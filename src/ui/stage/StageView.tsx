import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ProblemError } from '../../data/problem.ts';
import { Screen } from '../../stage/screen.ts';
import { brushRadius, tool } from '../../state/editing.ts';
import { prefersStillness } from '../../state/media.ts';
import { report } from '../../state/problems.ts';
import { look } from '../../state/request.ts';
import { PACES, playing, settings } from '../../state/settings.ts';
import { dataView, type Showing, settled, shown } from '../../state/shown.ts';
import { counted, formatCount } from '../format.ts';
import { defineText } from '../language.ts';
import { Notices } from '../Notices.tsx';
import { TableOverlay } from '../table/entry.tsx';
import { onStageKey } from './keyboard.ts';
import { cursor, followPointer, hoveredCentroid } from './pointer.ts';
import { room, scene, size } from './scene.ts';

const text = defineText(
  {
    picture: (count: number) =>
      `${counted(count, 'point')}, coloured by cluster. Shift and the arrow keys pan.`,
    toolKeys: 'The arrow keys move the tool, and Enter presses it.',
  },
  {
    picture: (count) =>
      `クラスタごとに色分けした ${formatCount(count)} 個の点。Shift と矢印キーで表示範囲を動かせます。`,
    toolKeys: '矢印キーでツールを動かし、Enter で実行します。',
  },
);

/** Milliseconds for the glide of a single step, and the share of an iteration's time that Play glides for. */
const GLIDE = { step: 260, share: 0.85 };

/** Centroids glide between neighbouring steps of one run, when there is time to see it. */
function glideTime(from: Showing | null, to: Showing): number {
  if (prefersStillness.peek() || look.peek() === 'original') return 0;
  if (from?.request !== to.request || from.view !== to.view) return 0;
  const steps = Math.max(...to.frames.map((frame, i) => Math.abs(frame.step - from.frames[i].step)));
  if (!playing.peek()) return steps === 1 ? GLIDE.step : 0;
  const pace = PACES[settings.speed.peek()];
  return steps <= 2 && pace >= PACES.medium ? GLIDE.share * pace : 0;
}

function mount(area: HTMLElement, stage: HTMLElement): void {
  const screen = new Screen(stage, report);
  let previous: Showing | null = null;
  effect(() => {
    const now = shown.peek();
    if (!scene.value || !size.value || !now) return;
    screen.show(scene.value, size.value, glideTime(previous, now));
    previous = now;
  });

  const observer = new ResizeObserver(([{ contentRect }]) => {
    room.value = { width: contentRect.width, height: contentRect.height };
  });
  observer.observe(area);
  // Moving to a denser screen changes no size in CSS pixels.
  const watchDensity = (): void => {
    screen.request();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      once: true,
    });
  };
  watchDensity();

  followPointer(stage);
  void screen.firstPicture
    .then(() => import('./pan-zoom.ts'))
    .then(
      ({ followPanAndZoom }) => followPanAndZoom(stage),
      () => report(new ProblemError('notLoaded')),
    );
}

function ToolCursor(): JSX.Element | null {
  if (!tool.value || !cursor.value) return null;
  const radius = tool.value === 'centroid' ? 11 : brushRadius.value;
  const { x, y } = cursor.value;
  const style = {
    left: `${x - radius}px`,
    top: `${y - radius}px`,
    width: `${2 * radius}px`,
    height: `${2 * radius}px`,
  };
  return <div class={`tool-cursor tool-${tool.value}`} style={style} />;
}

/** On whole pixels, so that the picture stays sharp. */
const placing = computed(() => {
  if (!room.value || !size.value) return '';
  const { width, height } = size.value;
  const left = Math.floor((room.value.width - width) / 2);
  const top = Math.floor((room.value.height - height) / 2);
  return `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
});

const pointerShape = computed(() => {
  if (tool.value === 'draw' || tool.value === 'erase') return 'crosshair';
  return hoveredCentroid.value !== null ? 'grab' : tool.value ? 'crosshair' : 'default';
});

const waiting = computed(() => !settled.value);

export function StageView(): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(area.current as HTMLElement, stage.current as HTMLElement), []);
  const t = text();
  const view = dataView.value;

  return (
    <div class="stage-area" ref={area}>
      <div
        ref={stage}
        class="stage"
        style={placing.value}
        data-look={look.value}
        data-pointer={pointerShape}
        data-empty={view === null}
        role="application"
        aria-label={`${t.picture(view?.count ?? 0)} ${tool.value ? t.toolKeys : ''}`}
        aria-busy={waiting}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard pans the stage and works its tools
        tabIndex={0}
        onKeyDown={onStageKey}
      />
      <div class="stage-overlay" style={placing.value}>
        <ToolCursor />
        <TableOverlay />
      </div>
      <Notices />
    </div>
  );
}
