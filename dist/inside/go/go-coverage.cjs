// Finds which tests of one package run each block of the watched code, and writes that to the folder in PTG_GO_COVERAGE.
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

/** A profile knows no tests, so each is run again alone. Those for which no time is left are taken to run all. */
const ALONE = { leastMilliseconds: 3000, runs: 2 };

exports.observe = async (binary, given, run, startsProcesses) => {
  const place = join(process.env.PTG_GO_COVERAGE, String(process.pid));
  const profile = `${place}.out`;
  // Counters that share a folder add up from run to run.
  const args = [...given.filter((word) => !word.startsWith('-test.gocoverdir')), `-test.coverprofile=${profile}`];
  const takeProfile = () => {
    const lines = existsSync(profile) ? readFileSync(profile, 'utf8').split('\n').slice(1, -1) : null;
    rmSync(profile, { force: true });
    return lines;
  };
  const blocksOf = (lines) => lines.map((line) => line.replace(/ \d+ \d+$/, ''));
  const hitIn = (lines) => blocksOf(lines.filter((line) => !line.endsWith(' 0')));

  const start = Date.now();
  const result = await run(args);
  const whole = takeProfile();
  const all = hitIn(whole ?? []);
  const end = Date.now() + Math.max(ALONE.leastMilliseconds, ALONE.runs * (Date.now() - start));
  const hitBy = (names) => {
    const timeout = end - Date.now();
    if (all.length === 0 || timeout <= 0) return null;
    const { status } = spawnSync(binary, [...args, `-test.run=^${names.join('$/^')}$`], { stdio: 'ignore', timeout });
    const lines = takeProfile();
    return status === 0 && lines ? hitIn(lines) : null;
  };
  const record = {
    blocks: blocksOf(whole ?? []),
    all,
    atLoad: hitBy([]) ?? all,
    tests: result.ran.map((test) => ({ ...test, hit: hitBy(test.titles) })),
    isOpaque: startsProcesses || whole === null,
  };
  writeFileSync(`${place}.json`, JSON.stringify(record));
  return result;
};
