import { once } from "node:events";
import { createServer } from "node:http";

const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** A server on loopback. `reply` returns an answer's text, or writes the response itself and returns nothing. */
export async function serve(reply) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const call = {
      path: request.url,
      headers: request.headers,
      body: JSON.parse(Buffer.concat(await request.toArray())),
    };
    const content = await reply({ ...call, response, nth: calls.push(call) });
    if (typeof content === "string")
      response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] }));
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/v1`, calls, server };
}

export function send(response, status, body, headers = {}) {
  response
    .writeHead(status, { "retry-after-ms": "1", ...headers })
    .end(typeof body === "string" ? body : JSON.stringify(body));
}
