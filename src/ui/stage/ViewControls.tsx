import type { JSX } from 'preact';
import { chooseLook } from '../../state/actions.ts';
import { look } from '../../state/request.ts';
import { redo, redoable, undo, undoable } from '../../state/undo.ts';
import { Button } from '../controls/Button.tsx';
import { Switch } from '../controls/Choices.tsx';
import { defineText } from '../language.ts';
import { words } from '../names.ts';
import { fit, zoomIn, zoomOut } from './zooming.ts';

const text = defineText(
  {
    look: 'Look',
    looks: { original: 'Original', annotated: 'Annotated' },
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit',
    redo: 'Redo',
  },
  {
    look: '表示',
    looks: { original: 'オリジナル', annotated: '解説つき' },
    zoomIn: '拡大',
    zoomOut: '縮小',
    fit: '全体を表示',
    redo: 'やり直す',
  },
);

export function ViewControls(): JSX.Element {
  const t = text();
  return (
    <div class="view-controls">
      <div class="view-buttons">
        {undoable.value.length > 0 && <Button kind="icon" icon="undo" label={words().undo} onClick={undo} />}
        {redoable.value.length > 0 && <Button kind="icon" icon="redo" label={t.redo} onClick={redo} />}
        <Button kind="icon" icon="minus" label={t.zoomOut} onClick={zoomOut} />
        <Button kind="icon" icon="plus" label={t.zoomIn} onClick={zoomIn} />
        <Button kind="icon" icon="fit" label={t.fit} onClick={fit} />
      </div>
      <Switch label={t.look} hideLabel value={look.value} options={t.looks} onChange={chooseLook} />
    </div>
  );
}
