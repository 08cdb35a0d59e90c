import type { JSX } from 'preact';
import { openLesson } from '../../state/open-lesson.ts';
import { LESSON_NAMES, settings } from '../../state/settings.ts';
import { lessonText } from './text.ts';
import './lessons.css';

export function LessonsPanel(): JSX.Element {
  return (
    <ol class="steps lesson-list">
      {LESSON_NAMES.map((name) => (
        <li key={name} aria-current={settings.lesson.value === name ? 'step' : undefined}>
          <button type="button" onClick={() => openLesson(name)}>
            {lessonText()[name].title}
          </button>
        </li>
      ))}
    </ol>
  );
}
