import { answerTask } from './tasks.js';
import { timeJob } from './time-job.js';

answerTask(timeJob);
