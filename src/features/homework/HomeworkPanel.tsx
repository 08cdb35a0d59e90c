import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../../ui/controls/Button.tsx';
import { defineText } from '../../ui/language.ts';
import { Axes } from '../../ui/run/Axes.tsx';
import { Rules } from '../../ui/run/Rules.tsx';
import { useStore } from '../../ui/store.ts';
import { Answer } from './Answer.tsx';
import type { Exercise } from './exercise.ts';
import { createExercise, type Field } from './exercise.ts';
import { describeMistake } from './problem-text.ts';
import './homework.css';

const text = defineText(
  {
    points: 'Points',
    centroids: 'Starting centroids',
    how: 'One point per line, in any number of dimensions.',
    unworked: 'The tables below do not show this text yet.',
    workOut: 'Work it out',
    example: 'Example',
    ties: 'A tie goes to the earliest letter.',
    empty: {
      farthest: 'An empty cluster moves to the point farthest from its nearest centroid.',
      stay: 'An empty cluster keeps its centroid where it is.',
    },
    exact: 'Values are never scaled, and are rounded only for display.',
  },
  {
    points: '点',
    centroids: '初期重心',
    how: '1行に1つずつ。何次元でも使えます。',
    unworked: 'この入力は、下の表にまだ反映されていません。',
    workOut: '計算する',
    example: '例を入れる',
    ties: '距離が同じときは、アルファベット順で先のクラスタに入れます。',
    empty: {
      farthest: '空のクラスタは、最寄りの重心から最も離れた点へ移します。',
      stay: '空のクラスタの重心は、その場に残します。',
    },
    exact: '値は標準化せず、丸めるのは表示のときだけです。',
  },
);

const EXAMPLE = { points: '1, 2\n2, 5\n3, 1\n5, 8\n6, 6\n8, 2\n9, 4\n7, 9', centroids: '1, 2\n2, 5\n3, 1' };

function showExample({ type, workOut }: Exercise): void {
  type('points', EXAMPLE.points);
  type('centroids', EXAMPLE.centroids);
  workOut();
}

function Box({ field }: { field: Field }): JSX.Element {
  const store = useStore();
  const { texts, mistake, type, workOut } = store.part(createExercise);
  const id = useId();
  return (
    <div class="field">
      <label for={id} class="field-label">
        {text(store)[field]}
      </label>
      <textarea
        id={id}
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={`${EXAMPLE[field].split('\n', 2).join('\n')}\n…`}
        value={texts.value[field]}
        aria-invalid={mistake.value?.field === field}
        onInput={(event) => type(field, event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && workOut()}
      />
    </div>
  );
}

export function HomeworkPanel(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const exercise = store.part(createExercise);
  const { texts, mistake, unworked, workOut } = exercise;
  const shown = store.display.shown.value;
  const showing = shown?.request.source.kind === 'typed' ? shown : null;
  const blank = texts.value.points.trim() === '' && texts.value.centroids.trim() === '';
  return (
    <>
      <div class="group">
        <div class="row">
          <Box field="points" />
          <Box field="centroids" />
        </div>
        {mistake.value && (
          <p class="problem" role="alert">
            {describeMistake(store, mistake.value, t[mistake.value.field])}
          </p>
        )}
        <div class="beside">
          <Button kind="primary" label={t.workOut} onClick={workOut} />
          <p class="note">{showing && unworked.value ? <b>{t.unworked}</b> : t.how}</p>
          {blank && <Button kind="quiet" label={t.example} onClick={() => showExample(exercise)} />}
        </div>
      </div>
      <div class="group worksheet" data-outdated={unworked.value}>
        {showing && <Answer showing={showing} />}
        <p class="note">
          {t.ties} {t.empty[store.run.value.rules.empty]} {t.exact}
        </p>
      </div>
      <Rules />
      {showing && <Axes />}
    </>
  );
}
