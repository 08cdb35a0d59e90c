import { computed, effect } from '@preact/signals';
import { LANGUAGES, type Language, settings } from '../state/settings.ts';

const preferred =
  navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.split('-')[0] === language))[0] ??
  'en';

export const language = computed((): Language => settings.lang.value ?? preferred);

/**
 * Text in both languages; a missing or extra translation is a type error.
 * Call the result while rendering, and the component follows the language.
 */
export function defineText<Text extends object>(en: Text, ja: NoInfer<Text>): () => Text {
  return () => (language.value === 'ja' ? ja : en);
}

export function followLanguage(): void {
  effect(() => {
    document.documentElement.lang = language.value;
  });
}
