import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../ui/controls/Button.tsx';
import { defineText } from '../ui/language.ts';
import { words } from '../ui/names.ts';
import { describeProblem } from '../ui/problem-text.ts';
import { useStore } from '../ui/store.ts';
import { createLoader } from './loader.ts';

const text = defineText(
  {
    replaced: 'Your own points or centroids were replaced.',
    done: 'Done',
    again: 'Try again',
    tool: {
      draw: 'Drag to draw points.',
      erase: 'Drag to erase points.',
      centroid: 'Click to place centroids.',
    },
  },
  {
    replaced: '自分で用意した点や重心を置き換えました。',
    done: '完了',
    again: '再試行',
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
  const store = useStore();
  const t = text(store);
  const dismiss = (): void => {
    store.replacedWork.value = false;
  };
  // Undo itself stays on offer below the stage.
  useEffect(() => {
    if (!store.replacedWork.value) return;
    return store.clock.after(OFFER_TIME, dismiss);
  }, [store.replacedWork.value]);
  return (
    <div class="notices">
      {store.problems.value.length > 0 && (
        <div class="notice notice-problem">
          <div role="alert">
            {store.problems.value.slice(0, MOST_PROBLEMS).map((problem, i) => (
              <p key={i}>{describeProblem(store, problem)}</p>
            ))}
          </div>
          {store.problems.value[0].code === 'not-loaded' && (
            <Button label={t.again} onClick={store.part(createLoader).retry} />
          )}
          <Button kind="icon" icon="close" label={words(store).close} onClick={store.clearProblems} />
        </div>
      )}
      <div class="notices-polite" aria-live="polite">
        {store.replacedWork.value && (
          <div class="notice">
            <p>{t.replaced}</p>
            <Button kind="quiet" label={words(store).undo} onClick={store.undo} />
            <Button kind="icon" icon="close" label={words(store).close} onClick={dismiss} />
          </div>
        )}
        {store.tool.value && (
          <div class="notice">
            <p>{t.tool[store.tool.value]}</p>
            {store.history.canUndo.value && (
              <Button kind="icon" icon="undo" label={words(store).undo} onClick={store.undo} />
            )}
            <Button kind="quiet" label={t.done} onClick={store.putToolDown} />
          </div>
        )}
      </div>
    </div>
  );
}
