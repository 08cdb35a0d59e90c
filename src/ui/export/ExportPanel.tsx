import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { currentFrames } from '../../state/shown.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Progress } from '../controls/Progress.tsx';
import { defineText } from '../language.ts';
import { cancelGif, exportGif, exportPng, recording } from './recording.ts';
import './export.css';

const text = defineText(
  {
    png: 'Export PNG',
    aboutPng: 'The picture as it is now, sharp enough for a slide.',
    gif: 'Export GIF',
    aboutGif: 'The whole run, in this look and at the chosen speed.',
    recording: 'Recording…',
    runChanged: 'The run changed, so no GIF was saved.',
    offline: 'Download page',
    aboutOffline: 'The whole app in one file. Double-click it; it needs no network.',
    isOffline: 'This page is the whole app in one file. Copy it anywhere; it needs no network.',
  },
  {
    png: 'PNG で保存',
    aboutPng: 'いまの図を、スライドに貼れる解像度で。',
    gif: 'GIF で保存',
    aboutGif: '開始から収束までを、いまの表示と速さで。',
    recording: '作成中…',
    runChanged: '設定が変わったため、GIF の作成を中止しました。',
    offline: 'ページを保存',
    aboutOffline: 'アプリ全体を1つのファイルに。ネットなしで使えます。',
    isOffline: 'このページは1つのファイルだけで動いています。コピーすれば、ネットなしでどこでも使えます。',
  },
);

const nothingShown = computed(() => currentFrames.value === null);

function GifRow(): JSX.Element {
  const t = text();
  const state = recording.value;
  const running = state !== null && state !== 'runChanged';
  return (
    <div class="beside export">
      <Button
        icon="download"
        label={t.gif}
        unavailable={running || nothingShown.value}
        onClick={() => void exportGif()}
      />
      {running && <Progress label={t.recording} fraction={state.fraction} onCancel={cancelGif} />}
      <p class={state ? undefined : 'note'} aria-live="polite">
        {!running && (state ? t.runChanged : t.aboutGif)}
      </p>
    </div>
  );
}

function OfflineRow(): JSX.Element {
  const t = text();
  if (__SINGLE_FILE__) return <p class="note">{t.isOffline}</p>;
  return (
    <div class="beside export">
      <a class="button" href="kmeans-live.html" download="kmeans-live.html">
        <Icon name="download" />
        {t.offline}
      </a>
      <p class="note">{t.aboutOffline}</p>
    </div>
  );
}

export function ExportPanel(): JSX.Element {
  const t = text();
  return (
    <>
      <div class="beside export">
        <Button
          icon="download"
          label={t.png}
          unavailable={nothingShown.value}
          onClick={() => void exportPng()}
        />
        <p class="note">{t.aboutPng}</p>
      </div>
      <GifRow />
      {/* The development server builds no such file. */}
      {!import.meta.env.DEV && <OfflineRow />}
    </>
  );
}
