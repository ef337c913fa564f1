// unpack takes an element out of the page and returns its data: gzip, in the ascii85 of pack.go.
async function unpack(id) {
  const text = byId(id).textContent.trim(), padded = text + "uuuu";
  byId(id).remove();
  const groups = Math.ceil(text.length / 5), packed = new DataView(new ArrayBuffer(groups * 4));
  const standIns = { 118: 38, 119: 60 }; // v for the ampersand, w for less-than
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let i = 0; i < 5; i++) {
      const code = padded.charCodeAt(group * 5 + i);
      word = word * 85 + (code > 117 ? standIns[code] : code) - 33;
    }
    packed.setUint32(group * 4, word);
  }
  const stream = new Response(packed.buffer.slice(0, text.length - groups)).body;
  return new Uint8Array(await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
