// Unpacks what build/pyodide_bundle.py has packed. The browser does that many times faster than Python reads a zip,
// whose directory Python would also parse again for each data file.

export async function fetchPack(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const inflated = response.headers.has("Inflated") ? response : new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await inflated.arrayBuffer());
}

export function unpack(pack, FS, folder) {
  let offset = pack.indexOf("\n".charCodeAt(0)) + 1;
  FS.mkdirTree(folder);
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)))) {
    if (name.endsWith("/")) FS.mkdir(`${folder}/${name}`);
    else FS.writeFile(`${folder}/${name}`, pack.subarray(offset, offset += size), { canOwn: true });
  }
}
