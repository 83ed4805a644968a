// Adds up the reports in PARLOR_REPORTS.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.PARLOR_REPORTS;
const reports = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
const sum = (key) => reports.reduce((total, report) => total + report[key], 0);

const passed = sum('numPassedTests');
const failed = sum('numFailedTests');
console.log(
  `${passed} passed, ${failed} failed, ${sum('numTotalTests') - passed - failed} skipped`,
);
