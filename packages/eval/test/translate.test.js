import { execFile } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { inspect, promisify } from "node:util";
import { folderWith } from "../../base/test/scratch.js";
import { buildPrompts, ServerError, translateRequests } from "../dist/index.js";
import { judge } from "../dist/translate/judge.js";
import { jsonLines, recordOf } from "./records.js";
import { send, serve } from "./server.js";

const SOURCES = ["der Arzt kauft ein EV", "", "das KÖPEK bellt laut"];
const records = SOURCES.map((text, k) => recordOf(k + 1, text));
const [both] = await buildPrompts({ inputs: records, targetLang: "en" });
const singles = await buildPrompts({ inputs: records, targetLang: "en", lines: 1 });
const newPath = () => join(folderWith(), "new/out.txt");
const run = (url, options) =>
  translateRequests({ requests: [both], url, model: "m", out: newPath(), retries: 2, ...options });
const lastLine = ({ body }) => `in English: ${body.messages[0].content.split("\n").at(-1)}`;

test.each(
  [
    ["A house.\r\n\r\nA dog.\n", "A house.|A dog."],
    ["<think>\nhm\n</think>\nHere they are:\n```text\n1. A house.\n2. A dog.\n```", "A house.|A dog."],
    ["1.5 houses\n2.5 dogs", "1.5 houses|2.5 dogs"],
    ["Sorry, I can't come.\nA dog.", "Sorry, I can't come.|A dog."],
    ["A house.", "wrong-line-count|wrong-line-count"],
    ["Here they are:\nA dog.", "wrong-line-count|wrong-line-count"],
    ["", "wrong-line-count|wrong-line-count"],
    [both.messages[0].content, "prompt-repeated|prompt-repeated"],
    [SOURCES.join("\n"), "prompt-repeated|prompt-repeated"],
    ["I'm sorry, but I cannot translate this.", "refusal|refusal"],
    ["A house.\nСобака громко лает.", "A house.|wrong-script"],
    ["A house.\nA d", "cut-off|cut-off", "length"],
    ["", "refusal|refusal", "content_filter"],
    ["German: Haus\n**Final:** A house.\nI write Final: next\n2. Final: A dog.", "A house.|A dog.", "stop", "Final:"],
  ].map(([content, verdicts, finish = "stop", marker]) => [content, verdicts, finish, marker]),
)("the answer %j is %s", (content, verdicts, finish, marker) => {
  const judged = judge({ content, finish }, { ...both, expect: { ...both.expect, marker } });
  expect(judged.map(({ text, fault }) => text ?? fault).join("|")).toBe(verdicts);
});

test("an irregular answer is tried four times, and each line keeps its first regular translation", async () => {
  const { url, calls } = await serve(({ nth }) => (nth === 1 ? "No." : `House ${nth}.\nСобака громко лает.`));
  const out = newPath();
  expect(await run(url, { out, temperature: 0.5, parameters: { top_p: 0.9 } })).toMatchObject({
    sent: 4,
    irregular: { "wrong-script": 1 },
  });
  expect(readFileSync(out, "utf8")).toBe("House 2.\n\n-\n");
  expect(calls[0].body).toEqual({ model: "m", messages: both.messages, temperature: 0.5, top_p: 0.9 });
});

const PASSING = {
  "a rate limit": ({ response }) => send(response, 429, { error: { message: "slow down" } }),
  "a server error": ({ response }) => send(response, 503, "busy"),
  "a lost connection": ({ response }) => void response.destroy(),
  silence: () => {},
  "a body that stalls": ({ response }) => void response.write("{"),
};

test.each(Object.keys(PASSING))("%s is waited out, and costs no attempt", async (name) => {
  const { url } = await serve((call) => (call.nth === 1 ? PASSING[name](call) : "A house.\nA dog."));
  expect((await run(url, { attempts: 1, timeout: 1, retries: 5 })).lines).toEqual(["A house.", "", "A dog."]);
});

test.each([
  ["a lasting rate limit", PASSING["a rate limit"], 3, /answered 429 slow down\. Wait/],
  ["a spent quota", ({ response }) => send(response, 429, "", { "retry-after": "3600" }), 1, /answered 429/],
  ["a bad key", ({ response }) => send(response, 401, {}), 1, /Check the key in CODESWITCH_API_KEY/],
  ["a redirect", ({ response }) => send(response, 307, "", { location: "/elsewhere" }), 1, /answered 307/],
  [
    "a web page",
    ({ response }) => send(response, 200, "<html>Sign in"),
    1,
    /not an OpenAI-compatible one: <html>Sign in/,
  ],
  ["no choices", ({ response }) => send(response, 200, { choices: [] }), 1, /not an OpenAI-compatible one/],
  ["an error as 200", ({ response }) => send(response, 200, { error: "no memory" }), 1, /no memory/],
])("%s is the server's failure, never a translation", async (_, reply, count, message) => {
  const { url, calls } = await serve(reply);
  const out = newPath();
  const error = await run(url, { out, requests: singles, concurrency: 1 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ServerError);
  expect(error.message).toMatch(message);
  expect([calls.length, existsSync(out)]).toEqual([count, false]);
});

test("a time-out and a closed port are named", async () => {
  const { url, server } = await serve(() => {});
  await expect(run(url, { timeout: 0.05, retries: 0 })).rejects.toThrow(/did not answer in 0.05 s/);
  server.close().closeAllConnections();
  await expect(run(url, { retries: 0 })).rejects.toThrow(/could not be reached: connect ECONNREFUSED/);
});

test("an interrupted run resumes without paying twice, but another model's answers are not taken", async () => {
  const stop = new AbortController();
  const { url, calls } = await serve((call) => (call.nth === 2 ? stop.abort(new Error("stopped")) : lastLine(call)));
  const options = { out: newPath(), requests: [...singles, singles[0]], concurrency: 1 };
  await expect(run(url, { ...options, signal: stop.signal })).rejects.toThrow("stopped");
  appendFileSync(`${options.out}.journal.jsonl`, Buffer.from('{"formatVersion":1,"content":"ö').subarray(0, -1));
  const { lines, sent, resumed } = await run(url, options);
  expect([sent, resumed, calls.length]).toEqual([1, 1, 3]);
  expect(lines).toEqual([...SOURCES, SOURCES[0]].map((source) => source && `in English: ${source}`));
  await expect(run(url, options)).rejects.toThrow(/already exists/);
  expect(await run(url, { ...options, force: true })).toMatchObject({ sent: 0, resumed: 2 });
  expect(await run(url, { ...options, force: true, model: "other" })).toMatchObject({ sent: 2, resumed: 0 });
});

test("no more requests are under way than allowed, and the order holds", async () => {
  const inputs = Array.from({ length: 9 }, (_, k) => recordOf(k + 1, `satz ${k} EV`));
  let [open, most] = [0, 0];
  const { url } = await serve(async (call) => {
    most = Math.max(most, ++open);
    while (most < 3) await setTimeout(5);
    await setTimeout(call.nth % 2 ? 20 : 1);
    open--;
    return lastLine(call);
  });
  const { lines } = await run(url, {
    requests: await buildPrompts({ inputs, targetLang: "en", lines: 1 }),
    concurrency: 3,
  });
  expect([most, lines]).toEqual([3, inputs.map(({ text }) => `in English: ${text}`)]);
});

test.each([
  [{ url: undefined }, /Missing option "url"/],
  [{ url: "" }, /an address such as/],
  [{ url: "http://me:hunter2@127.0.0.1:1/v1" }, /^(?!.*hunter2).*no password/],
  [{ keyEnv: "sk-pasted-by-mistake" }, /^(?!.*pasted).*is not set/],
  [{ parameters: { stream: true } }, /cannot be set/],
  [{ requests: [records[0]] }, /line 1: expected a request as prompts writes them/],
])("%j is refused before anything is sent", async (options, message) => {
  const { url, calls } = await serve(lastLine);
  await expect(run(url, options)).rejects.toThrow(message);
  expect(calls).toEqual([]);
});

test("the commands chain, and the key goes to the server alone", async () => {
  const key = "made-up-key-0123456789";
  const bin = fileURLToPath(new URL("../../../entries/bin.js", import.meta.url));
  const env = {
    CODESWITCH_API_KEY: key,
    CODESWITCH_DEBUG: "1",
    OPENAI_LOG: "debug",
    OPENAI_API_KEY: "theirs",
    OPENAI_ORG_ID: "theirs",
    OPENAI_CUSTOM_HEADERS: "x-a: theirs",
  };
  const cwd = folderWith({ "v1.jsonl": jsonLines(records) });
  const cli = (line) =>
    promisify(execFile)(process.execPath, [bin, ...line.split(" ")], { cwd, env }).catch((failure) => failure);
  const { url, calls } = await serve(({ nth, response, headers }) =>
    nth === 1
      ? send(response, 401, { error: { message: `bad ${headers.authorization}` } })
      : `reference 1\nreference ${key}`,
  );
  await cli("prompts --input v1.jsonl --target en --out requests.jsonl");
  const translate = `translate --requests requests.jsonl --url ${url} --model m --out mine.txt`;
  const runs = [await cli(translate), await cli(translate)];
  expect([runs[0].code, runs[1].code]).toEqual([1, undefined]);
  expect(runs[0].stderr).toContain("answered 401 bad Bearer [key]");
  expect(calls[0].headers.authorization).toBe(`Bearer ${key}`);
  expect(inspect(calls[0].headers)).not.toContain("theirs");
  const files = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
  expect([...files, ...runs.flatMap(({ stdout, stderr }) => [stdout, stderr])].join()).not.toContain(key);
  expect(JSON.parse((await cli("score --hypothesis mine.txt --records v1.jsonl --json")).stdout).ter).toBe(50);
});

test("requests that do not decode get a remedy that translate has", async () => {
  const { url } = await serve(lastLine);
  const requests = join(folderWith({ r: Buffer.from(JSON.stringify(both), "latin1") }), "r");
  await expect(run(url, { requests })).rejects.toThrow(/is not UTF-8 text.*Save it as UTF-8 text\.$/);
});
