import 'lifecanvas/figure.css';
import { StrictMode, version } from 'react';
import { createRoot } from 'react-dom/client';
import './article.css';
import { Article } from './Article.tsx';

document.body.dataset.react = version;
createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Article />
  </StrictMode>,
);
