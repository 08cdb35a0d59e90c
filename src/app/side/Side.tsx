import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Panel } from '../../state/view.ts';
import { Switch } from '../../ui/controls/Choices.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { useFeatures } from '../loader.ts';
import { Intro } from './Intro.tsx';
import { Jobs } from './Jobs.tsx';
import { Quick, Tiles } from './Quick.tsx';
import { JOBS, jobOf, titles } from './sections.ts';

const text = defineText(
  { credit: 'After the JavaFX program in', article: 'an article on euniclus.com' },
  { credit: '原作の JavaFX プログラム：', article: 'euniclus.com の記事' },
);

/** The controls of the open section, which is brought into view once they are there. */
function Contents({ panel }: { panel: Panel }): JSX.Element {
  const store = useStore();
  const Controls = useFeatures(panel)?.PANELS[panel];
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const section = element.current?.parentElement;
    // A lesson that opens a section must stay in view itself.
    const byLesson = store.view.lesson.peek() && !section?.contains(document.activeElement);
    // An embed would scroll the page that holds it.
    if (Controls && !byLesson && !store.preferences.embed.peek()) section?.scrollIntoView({ block: 'start' });
  }, [Controls]);
  return (
    <div class="panel" ref={element}>
      {Controls && <Controls />}
    </div>
  );
}

function Fold({ panel }: { panel: Panel }): JSX.Element {
  const store = useStore();
  const open = store.view.panel.value === panel;
  const [title, summary] = titles(store).panels[panel];
  return (
    <section class="section" data-open={open}>
      <h2>
        <button
          type="button"
          aria-expanded={open}
          aria-label={title}
          onClick={() => store.openPanel(open ? null : panel)}
        >
          <span class="section-title">{title}</span>
          <span class="section-summary" aria-hidden="true">
            {summary}
          </span>
          <Icon name="chevron" />
        </button>
      </h2>
      {open && <Contents panel={panel} />}
    </section>
  );
}

function Learn(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const quiet = !store.view.panel.value && !store.view.lesson.value;
  return (
    <>
      <Quick />
      {quiet && <Tiles />}
      {quiet && <Intro />}
      {JOBS.learn.panels.map((panel) => (
        <Fold key={panel} panel={panel} />
      ))}
      <p class="note credit">
        {t.credit}{' '}
        <a href="https://euniclus.com/article/k-means-clustering/" target="_blank" rel="noreferrer">
          {t.article}
        </a>
      </p>
    </>
  );
}

/** A section that has the whole side panel, with a switch to the others of its job. */
function Whole({ panel }: { panel: Panel }): JSX.Element {
  const store = useStore();
  const { jobs, panels } = titles(store);
  const job = jobOf(panel);
  const siblings: readonly Panel[] = JOBS[job].panels;
  return (
    <section class="section whole">
      <h2 class="hidden">{panels[panel][0]}</h2>
      {siblings.length > 1 && (
        <Switch
          label={jobs[job]}
          hideLabel
          value={panel}
          options={Object.fromEntries(siblings.map((sibling) => [sibling, panels[sibling][0]]))}
          onChange={(sibling) => store.openPanel(sibling)}
        />
      )}
      <Contents panel={panel} />
    </section>
  );
}

/** Everything beyond the original, by what people came for. */
export function Side(): JSX.Element {
  const { view, preferences } = useStore();
  const { lesson, panel, select } = view;
  const features = useFeatures(lesson.value ?? select.value);
  return (
    <aside class="side">
      {!preferences.embed.value && <Jobs />}
      <div class="side-scroll">
        {lesson.value && features && <features.Lesson />}
        {panel.value && jobOf(panel.value) !== 'learn' ? <Whole panel={panel.value} /> : <Learn />}
      </div>
      {select.value && features && <features.WorkingCard />}
    </aside>
  );
}
