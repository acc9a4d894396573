// `lifecanvas/features`: what a host can give a `LifeStudio`. Each is a file of its own, so that a bundler can leave it out.
export { annotations } from './api/features/annotations.ts';
export { building } from './api/features/building.ts';
export { exporting } from './api/features/exporting.ts';
export { files } from './api/features/files.ts';
export { find } from './api/features/find.ts';
export { greetings } from './api/features/greetings.ts';
export { help } from './api/features/help.ts';
export { hunt } from './api/features/hunt.ts';
export { learn } from './api/features/learn.ts';
export { library } from './api/features/library.ts';
export { objects } from './api/features/objects.ts';
export { rules } from './api/features/rules.ts';
export { share } from './api/features/share.ts';
export { solve } from './api/features/solve.ts';
