import { mutatedFiles, posts } from '../support/reader-properties.ts';
import { ruleFilesRunAlike } from '../support/rule-file-properties.ts';
import { annotationsSurvive, garbledScriptsOpen, viewerAgrees } from '../support/script-properties.ts';
import { fuzz } from './runs.ts';

fuzz('mutated files give a scene that can be saved, or a PatternError', mutatedFiles, 200_000);
fuzz('posts give up their patterns', posts, 50_000);
fuzz('annotations survive links and files', annotationsSurvive, 20_000);
fuzz('LifeViewer reads our scripts as we do', viewerAgrees, 20_000);
fuzz('a rule file runs the same however it arrives', ruleFilesRunAlike, 5000);
fuzz('garbled scripts never stop the cells from opening', garbledScriptsOpen, 50_000);
