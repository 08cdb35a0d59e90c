import type { JSX } from 'preact';
import { settings } from '../state/settings.ts';
import { Header } from './Header.tsx';
import { Side } from './Side.tsx';
import { StageView } from './stage/StageView.tsx';
import { ViewControls } from './stage/ViewControls.tsx';
import { Status } from './transport/Status.tsx';
import { Transport } from './transport/Transport.tsx';

export function App(): JSX.Element {
  const embedded = settings.embed.value;
  const reading = Boolean(settings.panel.value ?? settings.lesson.value);
  return (
    <div
      class="app"
      data-embedded={embedded}
      data-panel={settings.panel.value ?? undefined}
      data-reading={reading}
    >
      {!embedded && <Header />}
      <main class="main">
        {embedded && <h1 class="hidden">K-Means Live</h1>}
        <StageView />
        <div class="status-bar">
          <Status />
          {!embedded && <ViewControls />}
        </div>
        <Transport />
      </main>
      {!embedded && <Side />}
    </div>
  );
}
