import { render } from 'preact';
import { followAddress } from './state/address.ts';
import { followPlay } from './state/playback.ts';
import { followSettings } from './state/shown.ts';
import { App } from './ui/App.tsx';
import { followKeys } from './ui/keys.ts';
import { followLanguage } from './ui/language.ts';
import { followTables } from './ui/table/entry.tsx';
import './ui/styles/index.css';

followAddress();
followSettings();
followPlay();
followLanguage();
followKeys();
followTables();
render(<App />, document.body);
