// The controls for annotating. They are fetched together.
export { CaptionPanel } from './CaptionPanel.tsx';
export { MarkBar } from './MarkBar.tsx';
export { MarkEditor } from './MarkEditor.tsx';
