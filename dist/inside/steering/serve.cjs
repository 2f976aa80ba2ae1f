// The runner's end of a warm session. The messages are those of `javascript-session.ts`.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');

const { parse, stringify } = JSON;
const { memoryUsage } = process;
const SPARE_HEAP_BYTES = 256 * 1024 * 1024;

/** Sends the greeting, then answers each request until the other side hangs up. */
async function serve(address, greeting, answer) {
  const socket = connect(address);
  const send = (message) => socket.write(`${stringify(message)}\n`);
  send(greeting);
  for await (const line of createInterface({ input: socket })) send(await answer(parse(line)));
}

/** `run(request, globals)` runs one test file, with the globals that the mutated file calls. */
function serveRuns(run) {
  let firstHeap;
  return serve(process.env.PTG_RUNS, {}, async (request) => {
    let turns = 0;
    let loaded = false;
    const globals = {
      __ptgTurn() {
        if (++turns > request.mostTurns) throw new Error('The loop does not end.');
      },
      __ptgLoaded() {
        loaded = true;
      },
    };
    const result = await run(request, globals).catch((error) => ({ outcomes: [], trouble: String(error) }));
    const { heapUsed } = memoryUsage();
    firstHeap ??= heapUsed;
    return { ...result, turns, loaded, spent: result.spent || heapUsed > firstHeap + SPARE_HEAP_BYTES };
  });
}

module.exports = { serve, serveRuns };
