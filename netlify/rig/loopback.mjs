// Serves a function from Request to Response on loopback, until standard input closes.
import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "node:net";
import { buffer } from "node:stream/consumers";

// Netlify's Blobs server gives only a port, and so would listen on every interface.
const { listen } = Server.prototype;
Server.prototype.listen = function (first, ...rest) {
  const callback = rest.find((argument) => typeof argument === "function");
  const options = typeof first === "object" ? first : { port: first };
  return listen.call(this, { ...options, host: "127.0.0.1" }, callback);
};

export async function serve(answer) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = await buffer(incoming);
    const details = { method, headers, body: body.length ? body : null };
    const response = await answer(new Request(`http://${headers.host}${url}`, details));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(0), "listening");
  process.stdin.on("close", () => process.exit()).resume();
  return `http://127.0.0.1:${server.address().port}`;
}
