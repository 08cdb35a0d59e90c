import type { Store } from '../state/store.ts';

export type Speaker = Pick<Store, 'language'>;

/**
 * Text in both languages; a missing or extra translation is a type error.
 * Call the result while rendering, and the component follows the language.
 */
export function defineText<Text extends object>(en: Text, ja: NoInfer<Text>): (store: Speaker) => Text {
  return ({ language }) => (language.value === 'ja' ? ja : en);
}
