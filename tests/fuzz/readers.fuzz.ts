import { mutatedFiles, posts } from '../support/reader-properties.ts';
import { fuzz } from './runs.ts';

fuzz('mutated files give a scene that can be saved, or a PatternError', mutatedFiles, 200_000);
fuzz('posts give up their patterns', posts, 50_000);
