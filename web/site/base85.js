// Bytes as text that may stand in a page: five characters for four bytes. Base 64 would make the file 0.5 MB larger.

/** The digits are the 85 characters from `(` on. `<` could end the element, so `~` stands in for it. */
const FIRST = 40;
const [LESS_THAN, TILDE] = [60, 126];

/**
 * The text starts with the number of bytes, and a space.
 * @param {Uint8Array} bytes
 */
export function encode(bytes) {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  const digits = new Uint8Array((5 * padded.length) / 4);
  for (let word = 0; 4 * word < padded.length; word++) {
    let value = words.getUint32(4 * word);
    for (let place = 4; place >= 0; place--) {
      const code = FIRST + (value % 85);
      digits[5 * word + place] = code === LESS_THAN ? TILDE : code;
      value = Math.floor(value / 85);
    }
  }
  return `${bytes.length} ${new TextDecoder().decode(digits)}`;
}

/** @param {string} text */
export function decode(text) {
  const digits = new TextEncoder().encode(text).subarray(text.indexOf(" ") + 1);
  const words = new DataView(new ArrayBuffer(4 * Math.floor(digits.length / 5)));
  for (let word = 0; 4 * word < words.byteLength; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) {
      value = (Math.imul(value, 85) + (digits[at] === TILDE ? LESS_THAN : digits[at]) - FIRST) | 0;
    }
    words.setInt32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 0, parseInt(text));
}
