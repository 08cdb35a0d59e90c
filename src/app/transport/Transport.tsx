import type { JSX } from 'preact';
import type { Speed } from '../../state/view.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Choices.tsx';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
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
      original: 'Fast',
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
      original: '速い',
      fastest: '最速',
    },
  },
);

export function Transport(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { reset, stepBack, stepForward, togglePlay } = store.playback;
  const toggle = store.playing.value ? 'pause' : 'play';
  return (
    <div class="transport">
      <div class="transport-buttons">
        <Button icon="reset" label={t.reset} hint="R" onClick={reset} />
        <Button
          icon="back"
          label={t.back}
          hint="←"
          unavailable={store.playback.atBeginning.value}
          onClick={stepBack}
        />
        <Button
          icon="step"
          label={t.step}
          hint="→"
          unavailable={store.playback.atEnd.value}
          onClick={stepForward}
        />
        <Button kind="primary" icon={toggle} label={t[toggle]} hint={t.space} onClick={togglePlay} />
      </div>
      <Timeline />
      <Select
        label={t.speed}
        hideLabel
        value={store.preferences.speed.value}
        options={t.speeds}
        onChange={(speed) => store.preferences.set({ speed })}
      />
    </div>
  );
}
