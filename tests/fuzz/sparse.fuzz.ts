import { largeFields, sparseFields } from '../support/engine-properties.ts';
import { fuzz } from './runs.ts';

fuzz('sparse fields equal the reference in every engine and kernel', sparseFields, 200_000);
fuzz('large fields equal the reference in every engine and kernel', largeFields, 200);
