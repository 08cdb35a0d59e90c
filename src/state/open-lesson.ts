import { batch } from '@preact/signals';
import { putToolDown } from './editing.ts';
import { LESSONS } from './lessons.ts';
import { readLink } from './link.ts';
import { type LessonName, playing, snapshot } from './settings.ts';
import { markPrepared, replace } from './undo.ts';

export function openLesson(lesson: LessonName): void {
  const { lang, embed } = snapshot();
  const prepared = readLink(LESSONS[lesson]).settings;
  markPrepared(prepared);
  batch(() => {
    playing.value = false;
    putToolDown();
    replace({ ...prepared, lesson, lang, embed });
  });
}
