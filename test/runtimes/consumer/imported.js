import * as taglex from 'taglex';
import * as tree from 'taglex/tree';
import { observe } from './observe.js';

export const observeImported = () => observe(taglex, tree);
