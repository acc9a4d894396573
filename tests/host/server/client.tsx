import 'lifecanvas/styles.css';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Figures } from './Figures.tsx';

hydrateRoot(
  document.getElementById('root') ?? document.body,
  <StrictMode>
    <Figures />
  </StrictMode>,
);
