// Fetched together, when a person first asks for either.
export { Learn } from './Learn.tsx';
export { PuzzlePanel } from './PuzzlePanel.tsx';
