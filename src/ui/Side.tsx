import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { newData, newStart, setSeed } from '../state/actions.ts';
import { change, LIMITS, PANELS, type Panel, settings } from '../state/settings.ts';
import { Button } from './controls/Button.tsx';
import { Icon } from './controls/Icon.tsx';
import { NumberField } from './controls/NumberField.tsx';
import { Intro } from './Intro.tsx';
import { defineText } from './language.ts';
import { type Lazy, lazy } from './lazy.tsx';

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

const CONTENTS: Readonly<Record<Panel, Lazy>> = {
  lessons: lazy(async () => (await import('./lessons/LessonsPanel.tsx')).LessonsPanel),
  explain: lazy(async () => (await import('./explain/ExplainPanel.tsx')).ExplainPanel),
  data: lazy(async () => (await import('./panels/DataPanel.tsx')).DataPanel),
  start: lazy(async () => (await import('./panels/StartPanel.tsx')).StartPanel),
  homework: lazy(async () => (await import('./homework/HomeworkPanel.tsx')).HomeworkPanel),
  table: lazy(async () => (await import('./table/TablePanel.tsx')).TablePanel),
  export: lazy(async () => (await import('./export/ExportPanel.tsx')).ExportPanel),
};

const LessonCard = lazy(async () => (await import('./lessons/LessonCard.tsx')).LessonCard);
const WorkingCard = lazy(async () => (await import('./explain/WorkingCard.tsx')).WorkingCard);

function Section({ panel }: { panel: Panel }): JSX.Element {
  const open = settings.panel.value === panel;
  const [title, summary] = text().panels[panel];
  const Contents = CONTENTS[panel];
  const section = useRef<HTMLElement>(null);
  const toggled = useRef(false);
  const reveal = (): void => {
    // A lesson that opens a section must stay in view itself.
    if (toggled.current || !settings.lesson.peek()) section.current?.scrollIntoView({ block: 'start' });
    toggled.current = false;
  };
  const toggle = (): void => {
    toggled.current = true;
    change({ panel: open ? null : panel });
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
      {open && (
        <div class="panel">
          <Contents onShown={reveal} />
        </div>
      )}
    </section>
  );
}

/** Left out above the sections for the user's own data, where they would only replace it. */
function QuickControls(): JSX.Element | null {
  const t = text();
  if (settings.panel.value === 'homework' || settings.panel.value === 'table') return null;
  return (
    <div class="row quick">
      <Button label={t.newStart} hint={t.samePoints} onClick={newStart} />
      <Button label={t.newData} onClick={newData} />
      <NumberField
        label={t.seed}
        value={settings.seed.value}
        range={[-LIMITS.seed, LIMITS.seed]}
        onChange={setSeed}
      />
    </div>
  );
}

/** Everything beyond the original, grouped by task and closed until wanted. */
export function Side(): JSX.Element {
  const t = text();
  return (
    <aside class="side">
      <div class="side-scroll">
        {settings.lesson.value ? (
          <LessonCard name={settings.lesson.value} />
        ) : (
          !settings.panel.value && <Intro />
        )}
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
      {settings.select.value && <WorkingCard />}
    </aside>
  );
}
