import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { installApp } from './site/install.ts';
import { Site } from './site/Site.tsx';
import './ui/styles/index.css';
import './site/page.css';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

createRoot(container).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
installApp();
