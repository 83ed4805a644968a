// With PARLOR_REPORTS set to a folder, each test run leaves its counts there as JSON.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.PARLOR_REPORTS;
const outputFile = folder && join(folder, `${process.pid}.json`);

export const vitestReporters = outputFile ? [['json', { outputFile }]] : [];

const testsIn = ({ tests = [], suites = [] } = {}) => [...tests, ...suites.flatMap(testsIn)];

/** Writes the counts of @web/test-runner under the names that Vitest's JSON reporter gives them. */
const countReporter = {
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsIn(testResults));
    const counts = {
      numTotalTests: tests.length,
      numPassedTests: tests.filter(({ passed }) => passed).length,
      numFailedTests: tests.filter(({ passed, skipped }) => !passed && !skipped).length,
    };
    writeFileSync(outputFile, JSON.stringify(counts));
  },
};

export const elementReporters = outputFile ? [countReporter] : [];
