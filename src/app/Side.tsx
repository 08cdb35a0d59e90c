import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../data/schemas.ts';
import { newData, newStart, setSeed } from '../state/commands.ts';
import { seedOf } from '../state/document.ts';
import { PANELS, type Panel } from '../state/view.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Icon } from '../ui/controls/Icon.tsx';
import { NumberField } from '../ui/controls/NumberField.tsx';
import { defineText } from '../ui/language.ts';
import { useStore } from '../ui/store.ts';
import { Intro } from './Intro.tsx';
import { useFeatures } from './loader.ts';

const text = defineText(
  {
    newStart: 'New start',
    samePoints: 'The same points, with other starting centroids',
    newData: 'New data',
    seed: 'Seed',
    credit: 'After the JavaFX program in',
    article: 'an article on euniclus.com',
    panels: {
      lessons: ['Lessons', 'Prepared runs to learn from'],
      explain: ['See why it moves', 'Regions, trails, the arithmetic'],
      data: ['Points', 'Shapes, size, drawing'],
      start: ['Clusters and start', 'k, compare, find best'],
      homework: ['Check homework', 'Type points, get tables'],
      table: ['Your own table', 'CSV or Excel'],
      export: ['Take it away', 'PNG, GIF, offline'],
    } satisfies Record<Panel, string[]>,
  },
  {
    newStart: '新しい初期配置',
    samePoints: '点はそのままで、重心の初期位置だけを変えます',
    newData: '新しいデータ',
    seed: 'シード',
    credit: '原作の JavaFX プログラム：',
    article: 'euniclus.com の記事',
    panels: {
      lessons: ['レッスン', '例で学ぶ'],
      explain: ['しくみを見る', '領域・軌跡・途中式'],
      data: ['点', '形・数・手描き'],
      start: ['クラスタと初期配置', 'k・比較・最良解'],
      homework: ['宿題の答え合わせ', '点を入力して表に'],
      table: ['手持ちのデータ', 'CSV・Excel'],
      export: ['書き出し', 'PNG・GIF・オフライン'],
    },
  },
);

function Section({ panel }: { panel: Panel }): JSX.Element {
  const store = useStore();
  const open = store.view.panel.value === panel;
  const [title, summary] = text(store).panels[panel];
  const Contents = useFeatures(open)?.PANELS[panel];
  const section = useRef<HTMLElement>(null);
  const toggled = useRef(false);
  useLayoutEffect(() => {
    if (!open || !Contents) return;
    // A lesson that opens a section must stay in view itself.
    if (toggled.current || !store.view.lesson.peek()) section.current?.scrollIntoView({ block: 'start' });
    toggled.current = false;
  }, [open, Contents]);
  const toggle = (): void => {
    toggled.current = true;
    store.openPanel(open ? null : panel);
  };

  return (
    <section class="section" data-open={open} ref={section}>
      <h2>
        <button type="button" aria-expanded={open} aria-label={title} onClick={toggle}>
          <span class="section-title">{title}</span>
          <span class="section-summary" aria-hidden="true">
            {summary}
          </span>
          <Icon name="chevron" />
        </button>
      </h2>
      {open && <div class="panel">{Contents && <Contents />}</div>}
    </section>
  );
}

/** Left out above the sections for the user's own data, where they would only replace it. */
function QuickControls(): JSX.Element | null {
  const store = useStore();
  const t = text(store);
  if (store.view.panel.value === 'homework' || store.view.panel.value === 'table') return null;
  const seed = store.traits.value.seed ?? seedOf(store.document.value);
  return (
    <div class="row quick">
      <Button
        label={t.newStart}
        hint={t.samePoints}
        onClick={() => store.restart(newStart(store.freshSeed(seedOf(store.document.value))))}
      />
      <Button label={t.newData} onClick={() => store.restart(newData(store.freshSeed(seed)))} />
      <NumberField
        label={t.seed}
        value={seed}
        range={[-LIMITS.seed, LIMITS.seed]}
        onChange={(typed) => store.restart(setSeed(typed))}
      />
    </div>
  );
}

/** Everything beyond the original, grouped by task and closed until wanted. */
export function Side(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { lesson, panel, select } = store.view;
  const features = useFeatures(lesson.value ?? select.value);
  return (
    <aside class="side">
      <div class="side-scroll">
        {lesson.value ? features && <features.Lesson /> : !panel.value && <Intro />}
        <QuickControls />
        {PANELS.map((panel) => (
          <Section key={panel} panel={panel} />
        ))}
        <p class="note credit">
          {t.credit}{' '}
          <a href="https://euniclus.com/article/k-means-clustering/" target="_blank" rel="noreferrer">
            {t.article}
          </a>
        </p>
      </div>
      {select.value && features && <features.WorkingCard />}
    </aside>
  );
}
