// The script of a helper thread in Node. It has nothing else in it, so that the thread starts soon and stays small.
import { help, type HelperOrder } from './helper.ts';

self.addEventListener('message', ({ data }: MessageEvent<HelperOrder>) => help(data));
