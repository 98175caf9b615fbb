// What the scenarios share. Set URL, KEY, and POSTS: the full path of a JSON array of texts.

import { check } from "k6";
import { SharedArray } from "k6/data";
import execution from "k6/execution";
import http from "k6/http";

const texts = new SharedArray("texts", () => JSON.parse(open(__ENV.POSTS)));
const run = Date.now().toString(36);

export const rate = Number(__ENV.RATE || 100);
export const seconds = Number(__ENV.SECONDS || 60);

// Each pass through the texts goes to another community, so that the cache cannot help.
function post(number) {
  const community = `load-${run}-${Math.floor(number / texts.length)}`;
  return { id: `${number}`, text: texts[number % texts.length], author_id: `u${number % 5000}`, community };
}

export function send(size) {
  const first = execution.scenario.iterationInTest * size;
  const body = size === 1 ? post(first) : { posts: Array.from({ length: size }, (_, at) => post(first + at)) };
  const response = http.post(`${__ENV.URL}/moderate${size === 1 ? "" : "/batch"}`, JSON.stringify(body), {
    headers: { Authorization: `Bearer ${__ENV.KEY}` },
    responseType: "none",
  });
  check(response, {
    "answered, or told when to come back": ({ status, headers }) =>
      status === 200 || ([429, 503].includes(status) && "Retry-After" in headers),
  });
}
