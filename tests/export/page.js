/** Does the page's share of an export, for conftest.py. It reads a call as JSON, and writes what the call gives. */

import { json } from "node:stream/consumers";
import { csvFile } from "../../static/export/csv.js";
import { exportRequest, reportRequest } from "../../static/export/requests.js";
import { LIMITS } from "../../static/scene/limits.js";

const { name, args, limits } = await json(process.stdin);
Object.assign(LIMITS, limits);
const result = await { csvFile, exportRequest, reportRequest }[name](...args);
process.stdout.write(
  result instanceof Blob ? Buffer.from(await result.arrayBuffer()) : JSON.stringify(result),
);
