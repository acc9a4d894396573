// The features' styles, which the site leaves out of its first load.
import layouts from '../ui/styles/layouts.css?inline';
import linkedFigure from '../ui/styles/linked-figure.css?inline';
import print from '../ui/styles/print.css?inline';
import page from './page.css?inline';

const FEATURE_SHEETS = import.meta.glob<string>('../features/*/ui/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

/**
 * Adds the styles to the page, once. A constructed sheet needs no address and no inline style, so it works on `file://`
 * and under a strict CSP.
 */
export function applyFeatureStyles(): void {
  const root = document.documentElement;
  if (root.hasAttribute('data-feature-styles')) return;
  const sheet = new CSSStyleSheet();
  // This sheet comes last in the cascade, so it repeats the sheets that must overrule the features', as in styles.ts.
  sheet.replaceSync([linkedFigure, ...Object.values(FEATURE_SHEETS), layouts, print, page].join('\n'));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  root.setAttribute('data-feature-styles', '');
}
