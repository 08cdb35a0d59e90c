import { traitsOf } from '../data/source.ts';
import type { Document } from './document.ts';
import type { Documents } from './history.ts';
import { readLink, writeLink } from './link/link.ts';

/** Browsers give a tab about five million characters. */
const MOST_CHARACTERS = 1_000_000;

/** The links of the first documents, as many as fit. Confidential ones stay out of the browser's storage. */
function linksOf(documents: readonly Document[]): string[] {
  const links: string[] = [];
  let room = MOST_CHARACTERS;
  for (const document of documents) {
    if (traitsOf(document.source).confidential) continue;
    const link = writeLink({ document });
    room -= link.length;
    if (room < 0) break;
    links.push(link);
  }
  return links;
}

/** The history as text, so that Undo and Redo go on after a reload just where they would have without it. */
export function writeHistory({ list, index }: Documents): string {
  return JSON.stringify([
    linksOf(list.slice(0, index + 1).reverse()).reverse(),
    linksOf(list.slice(index + 1)),
  ]);
}

/** If the address names another document than the one that was left, that one is a step back from it. */
export function readHistory(text: string | null, present: Document): Documents {
  const [past, future]: string[][] = JSON.parse(text ?? '[[],[]]');
  const resumed = past.at(-1) === writeLink({ document: present });
  const read = (links: string[]): Document[] => links.map((link) => readLink(link).snapshot.document);
  const before = read(resumed ? past.slice(0, -1) : past);
  return { list: [...before, present, ...(resumed ? read(future) : [])], index: before.length };
}
