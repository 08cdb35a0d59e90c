import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Both kinds are matched together, so that "<style>" inside a script's text is passed over. */
const ELEMENTS = /<(script|style)\b[^>]*>(.*?)<\/\1>/gs;
const LINKED = { script: /<script[^>]* src=/, style: /<link[^>]* rel="stylesheet"/ };

/** The hashes of a page's inline `<script>` or `<style>` elements, and `'self'` if it links any. */
function sourcesOf(html: string, tag: 'script' | 'style'): string {
  const hashes = [...html.matchAll(ELEMENTS)]
    .filter(([, name, code]) => name === tag && code !== '')
    .map(([, , code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  const markup = html.replace(ELEMENTS, (element, _, code) => (code === '' ? element : ''));
  return [...(LINKED[tag].test(markup) ? ["'self'"] : []), ...hashes].join(' ');
}

/** Puts a strict content security policy in the built page. A static host cannot be told to send one. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return this.error('The build made no index.html.');
        const html = String(page.source);
        const policy = [
          "default-src 'none'",
          `script-src ${sourcesOf(html, 'script')}`,
          `style-src ${sourcesOf(html, 'style')}`,
          "img-src 'self' data: blob:",
          "worker-src 'self' blob:",
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        // A policy binds only what follows it, and only the charset has to come sooner.
        const charset = /<meta charset[^>]*>/i;
        if (!charset.test(html)) this.error('index.html has no <meta charset> to put the policy after.');
        page.source = html.replace(
          charset,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        );
      },
    },
  };
}
