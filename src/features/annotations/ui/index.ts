export { drawMarks, measurer } from './draw-marks.ts';
