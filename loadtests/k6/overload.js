// More full batches at once than a worker lets wait, for SECONDS. Each must be answered, or refused properly.

import { sleep } from "k6";

import { seconds, send } from "./posting.js";

export const options = { vus: 64, duration: `${seconds}s`, thresholds: { checks: ["rate==1"] } };

export default () => {
  send(256);
  sleep(1);
};
