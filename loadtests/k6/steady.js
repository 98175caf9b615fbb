// RATE posts a second for SECONDS, one to a request. With SECONDS=1200 it is the soak.

import { rate, seconds, send } from "./posting.js";

export const options = {
  scenarios: {
    steady: { executor: "constant-arrival-rate", rate, duration: `${seconds}s`, preAllocatedVUs: 20, maxVUs: 200 },
  },
  thresholds: { http_req_failed: ["rate==0"] },
  summaryTrendStats: ["med", "p(99)", "max"],
};

export default () => send(1);
