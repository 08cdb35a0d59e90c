import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { openLesson } from '../../state/open-lesson.ts';
import { change, LESSON_NAMES, type LessonName, settings } from '../../state/settings.ts';
import { Button } from '../controls/Button.tsx';
import { defineText } from '../language.ts';
import { lazy } from '../lazy.tsx';
import { words } from '../names.ts';
import { lessonText } from './text.ts';
import './lessons.css';

const text = defineText(
  {
    place: (number: number, count: number) => `Lesson ${number} of ${count}`,
    task: 'Try it.',
    again: 'Start over',
    next: 'Next lesson',
  },
  {
    place: (number, count) => `レッスン ${number}／${count}`,
    task: 'やってみよう：',
    again: '最初から',
    next: '次のレッスン',
  },
);

const ChooseK = lazy(async () => (await import('../table/ChooseK.tsx')).ChooseK);

export function LessonCard({ name }: { name: LessonName }): JSX.Element {
  const t = text();
  const { title, body, task } = lessonText()[name];
  const index = LESSON_NAMES.indexOf(name);
  const next = LESSON_NAMES.at(index + 1);
  const card = useRef<HTMLElement>(null);
  // The button that opened the lesson is gone, so the focus follows to what there is to read.
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'start' });
  }, [name]);

  return (
    <section class="intro lesson" aria-label={title} tabIndex={-1} ref={card}>
      <div class="card-head">
        <h2>{title}</h2>
        <Button kind="icon" icon="close" label={words().close} onClick={() => change({ lesson: null })} />
      </div>
      <p>{body}</p>
      <p class="callout">
        <b>{t.task}</b> {task}
      </p>
      {name === 'k' && settings.panel.value !== 'start' && <ChooseK />}
      <div class="beside">
        <p class="note">{t.place(index + 1, LESSON_NAMES.length)}</p>
        <Button kind="quiet" label={t.again} onClick={() => openLesson(name)} />
        {next && <Button kind="quiet" label={t.next} onClick={() => openLesson(next)} />}
      </div>
    </section>
  );
}
