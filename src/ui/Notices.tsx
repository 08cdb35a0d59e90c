import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { putToolDown, tool } from '../state/editing.ts';
import { clearProblems, problems } from '../state/problems.ts';
import { replacedWork, undo, undoable } from '../state/undo.ts';
import { Button } from './controls/Button.tsx';
import { defineText } from './language.ts';
import { words } from './names.ts';
import { describeProblem } from './problem-text.ts';

const text = defineText(
  {
    replaced: 'Your own points or centroids were replaced.',
    done: 'Done',
    tool: {
      draw: 'Drag to draw points.',
      erase: 'Drag to erase points.',
      centroid: 'Click to place centroids.',
    },
  },
  {
    replaced: '自分で用意した点や重心を置き換えました。',
    done: '完了',
    tool: {
      draw: 'ドラッグして点を描きます。',
      erase: 'ドラッグして点を消します。',
      centroid: 'クリックして重心を置きます。',
    },
  },
);

/** Milliseconds for which the notice of replaced work covers the picture. */
const OFFER_TIME = 8000;

/** A link can hold any number of mistakes; the first few say enough. */
const MOST_PROBLEMS = 4;

/** Messages laid over the top of the stage, so that nothing moves when one appears. */
export function Notices(): JSX.Element {
  const t = text();
  const dismiss = (): void => {
    replacedWork.value = false;
  };
  // Undo itself stays on offer below the stage.
  useEffect(() => {
    if (!replacedWork.value) return;
    const timer = setTimeout(dismiss, OFFER_TIME);
    return () => clearTimeout(timer);
  }, [replacedWork.value]);
  return (
    <div class="notices">
      {problems.value.length > 0 && (
        <div class="notice notice-problem">
          <div role="alert">
            {problems.value.slice(0, MOST_PROBLEMS).map((problem, i) => (
              <p key={i}>{describeProblem(problem)}</p>
            ))}
          </div>
          <Button kind="icon" icon="close" label={words().close} onClick={clearProblems} />
        </div>
      )}
      <div class="notices-polite" aria-live="polite">
        {replacedWork.value && (
          <div class="notice">
            <p>{t.replaced}</p>
            <Button kind="quiet" label={words().undo} onClick={undo} />
            <Button kind="icon" icon="close" label={words().close} onClick={dismiss} />
          </div>
        )}
        {tool.value && (
          <div class="notice">
            <p>{t.tool[tool.value]}</p>
            {undoable.value.length > 0 && (
              <Button kind="icon" icon="undo" label={words().undo} onClick={undo} />
            )}
            <Button kind="quiet" label={t.done} onClick={putToolDown} />
          </div>
        )}
      </div>
    </div>
  );
}
