import { mergeConfig } from 'vitest/config';
import all, { SLOW_FILES } from './vitest.config.ts';

// The component tests need the library's worker, which `test:quick` does not build.
export default mergeConfig(all, { test: { exclude: [...SLOW_FILES, 'tests/component/**'] } });
