import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { loadPlot, siteStarter } from './platform/site-loaders.ts';
import { boardInAddress, installApp, pageAddress, watchForUpdates } from './platform/site.ts';
import { Footer } from './site/Footer.tsx';
import { Studio } from './ui/Studio.tsx';
import './ui/styles/index.css';
import './ui/styles/page.css';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

createRoot(container).render(
  <StrictMode>
    <Studio
      starter={siteStarter}
      loadPlot={loadPlot}
      storageKey="lifecanvas"
      board={boardInAddress()}
      page={{ address: pageAddress, footer: <Footer />, watchForUpdates }}
    />
  </StrictMode>,
);
installApp();
