import type { JSX } from 'preact';
import { atBeginning, atEnd, reset, stepBack, stepForward, togglePlay } from '../../state/playback.ts';
import { change, playing, type Speed, settings } from '../../state/settings.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Choices.tsx';
import { defineText } from '../language.ts';
import { Timeline } from './Timeline.tsx';

const text = defineText(
  {
    reset: 'Reset',
    back: 'Back',
    step: 'Step',
    play: 'Play',
    pause: 'Pause',
    space: 'Space',
    speed: 'Speed',
    speeds: {
      slowest: 'Slowest',
      slow: 'Slow',
      medium: 'Medium',
      original: 'Original pace',
      fastest: 'Fastest',
    } satisfies Record<Speed, string>,
  },
  {
    reset: 'リセット',
    back: '戻る',
    step: 'ステップ',
    play: '再生',
    pause: '一時停止',
    space: 'スペース',
    speed: '速さ',
    speeds: {
      slowest: 'とても遅い',
      slow: '遅い',
      medium: 'ふつう',
      original: '原作の速さ',
      fastest: '最速',
    },
  },
);

export function Transport(): JSX.Element {
  const t = text();
  const toggle = playing.value ? 'pause' : 'play';
  return (
    <div class="transport">
      <div class="transport-buttons">
        <Button icon="reset" label={t.reset} hint="R" onClick={reset} />
        <Button icon="back" label={t.back} hint="←" unavailable={atBeginning.value} onClick={stepBack} />
        <Button icon="step" label={t.step} hint="→" unavailable={atEnd.value} onClick={stepForward} />
        <Button kind="primary" icon={toggle} label={t[toggle]} hint={t.space} onClick={togglePlay} />
      </div>
      <Timeline />
      <Select
        label={t.speed}
        hideLabel
        value={settings.speed.value}
        options={t.speeds}
        onChange={(speed) => change({ speed })}
      />
    </div>
  );
}
