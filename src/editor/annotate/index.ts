// Annotating. It is fetched together, when the tool is first picked.
export { addOrEdit, nudgeMark, removeMark } from './marks.ts';
export { adoptScript } from './saying.ts';
export { toggleMarking } from './tool.ts';
