import 'taglex/tree';
import { failureOfFirstCall } from './first-call.js';

console.log(JSON.stringify(failureOfFirstCall()));
