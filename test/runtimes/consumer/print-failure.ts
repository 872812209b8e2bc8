import './entry-points.js';
import { failureOfFirstCall } from './first-call.js';

console.log(JSON.stringify(failureOfFirstCall()));
