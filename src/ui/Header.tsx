import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { putToolDown } from '../state/editing.ts';
import { change, playing } from '../state/settings.ts';
import { Button } from './controls/Button.tsx';
import { defineText, language } from './language.ts';
import { lazy } from './lazy.tsx';

const text = defineText({ share: 'Share' }, { share: '共有' });

const ShareDialog = lazy(async () => (await import('./share/ShareDialog.tsx')).ShareDialog);

export function Header(): JSX.Element {
  const sharing = useSignal(false);
  const other = language.value === 'en' ? 'ja' : 'en';
  const setSharing = (open: boolean): void => {
    if (open) {
      playing.value = false;
      putToolDown();
    }
    sharing.value = open;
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
          onClick={() => change({ lang: other })}
        />
      </span>
      <Button icon="share" label={text().share} onClick={() => setSharing(true)} />
      {sharing.value && <ShareDialog onClose={() => setSharing(false)} />}
    </header>
  );
}
