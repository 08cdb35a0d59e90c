import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/controls/Button.tsx';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { assignFile } from './assigning.ts';
import { TABLE_FILES } from './Opening.tsx';

const text = defineText(
  {
    assign: 'Assign new rows',
    hint: 'Place the rows of another file in these clusters, which stay as they are',
  },
  { assign: '新しい行を割り当て', hint: '別のファイルの行を、いまのクラスタを変えずに割り当てます' },
);

export function AssignButton(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const chooser = useMemo(() => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: TABLE_FILES });
    input.addEventListener('change', () => {
      if (input.files?.[0]) void assignFile(store, input.files[0]);
      input.value = '';
    });
    return input;
  }, [store]);
  return <Button label={t.assign} hint={t.hint} onClick={() => chooser.click()} />;
}
