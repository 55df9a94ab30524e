/** Does the page's share of an export, for conftest.py. It reads a call as JSON, and writes what the call gives. */

import { json } from "node:stream/consumers";
import { csvPieces } from "../../static/export/csv.js";
import { exportRequest, reportRequest } from "../../static/export/requests.js";
import { LIMITS } from "../../static/scene/limits.js";

const { name, args, limits } = await json(process.stdin);
Object.assign(LIMITS, limits);
const calls = { csvPieces: (...given) => [...csvPieces(...given)], exportRequest, reportRequest };
process.stdout.write(JSON.stringify(calls[name](...args)));
