import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { chooseLook } from '../../state/looks.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';

const text = defineText(
  { replay: 'Replay slowly', more: ', with regions and trails' },
  { replay: 'ゆっくり再生', more: '（領域と軌跡つき）' },
);

/** The next thing to do, once the first screen's run has ended. */
export function Replay(): JSX.Element | null {
  const store = useStore();
  const t = text(store);
  if (!store.playback.finished.value || store.look.value !== 'original' || store.view.panel.value)
    return null;
  const replay = (): void =>
    batch(() => {
      chooseLook(store, 'annotated');
      store.preferences.set({ speed: 'slow' });
      store.playback.togglePlay();
    });
  return (
    <button type="button" class="button replay" aria-label={t.replay + t.more} onClick={replay}>
      <Icon name="play" />
      <span>
        {t.replay}
        <span class="replay-more">{t.more}</span>
      </span>
    </button>
  );
}
