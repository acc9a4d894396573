import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { asksForFigure } from './route/query.ts';
import { installApp } from './site/install.ts';
import { Site } from './site/Site.tsx';
import './ui/styles/parts.css';
import './ui/styles/layouts.css';
import './ui/styles/print.css';
import './site/page.css';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

const show = (Page: ComponentType) =>
  createRoot(container).render(
    <StrictMode>
      <Page />
    </StrictMode>,
  );

if (asksForFigure(location)) {
  import('./site/FigurePage.tsx').then(
    ({ FigurePage }) => show(FigurePage),
    () => {
      container.textContent = 'The figure did not load. Check the connection and reload.';
    },
  );
} else {
  show(Site);
  installApp();
}
