import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../ui/controls/Button.tsx';
import { defineText } from '../ui/language.ts';
import { useStore } from '../ui/store.ts';
import { createLoader } from './loader.ts';
import { Problems } from './Notices.tsx';

const text = defineText({ share: 'Share' }, { share: '共有' });

/** Whether the Share dialog is open. */
export function createSharing(): Signal<boolean> {
  return signal(false);
}

export function Header(): JSX.Element {
  const store = useStore();
  const sharing = store.part(createSharing);
  const other = store.language.value === 'en' ? 'ja' : 'en';
  const loader = store.part(createLoader);
  const ShareDialog = loader.features.value?.ShareDialog;
  const setSharing = (open: boolean): void => {
    sharing.value = open;
  };
  const share = (): void => {
    store.playback.pause();
    store.putToolDown();
    store.clearProblems();
    loader.use(() => setSharing(true));
  };
  return (
    <header class="header">
      <h1>
        K-Means <span>Live</span>
      </h1>
      <span lang={other}>
        <Button
          kind="quiet"
          label={other === 'ja' ? '日本語' : 'English'}
          onClick={() => store.preferences.set({ lang: other })}
        />
      </span>
      <Button icon="share" label={text(store).share} onClick={share} />
      {sharing.value && ShareDialog && (
        <ShareDialog onClose={() => setSharing(false)}>
          <Problems />
        </ShareDialog>
      )}
    </header>
  );
}
