// A script of its own, which the site's task worker loads only when bytes are opened.
import { unpack } from '../formats/input/unpack.ts';

self.lifecanvasUnpacker = { unpack };
