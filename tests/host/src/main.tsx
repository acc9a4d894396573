import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, Route, Routes } from 'react-router';

const Lesson = lazy(() => import('./Lesson.tsx'));
const Life = lazy(() => import('./Life.tsx'));
const OwnWorker = lazy(() => import('./OwnWorker.tsx'));
const Studio = lazy(() => import('./Studio.tsx'));

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <BrowserRouter basename="/school">
      <nav>
        <Link to="/">Home</Link> <Link to="/lessons/life">Lesson</Link> <Link to="/life">Life</Link>{' '}
        <Link to="/life#learn/birth">Birth</Link> <button type="button">Host button</button>
      </nav>
      <Suspense>
        <Routes>
          <Route index element={<h1>Welcome</h1>} />
          <Route path="lessons/life" element={<Lesson />} />
          <Route path="lessons/strict" element={<OwnWorker />} />
          <Route path="life" element={<Life />} />
          <Route path="studio" element={<Studio />} />
        </Routes>
      </Suspense>
    </BrowserRouter>
  </StrictMode>,
);
