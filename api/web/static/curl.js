/** Linux takes no argument over 128 KiB, at up to 3 bytes a character, but printf is built in. */
const longestArgument = 40_000;
/** Laying out a longer command would freeze the page. */
const longestShown = 200_000;

/**
 * @param {string} url
 * @param {string} [body]
 * @returns {string} a command for a POSIX shell
 */
export function curlCommand(url, body) {
  if (body === undefined) return `curl ${quote(url)}`;
  if (body.length > longestShown) return `curl ${quote(url)} --data-binary @input.txt  # first save your text as input.txt`;
  if (body.length > longestArgument) return `printf %s ${quote(body)} | curl ${quote(url)} --data-binary @-`;
  // Unlike -d, --data-raw never takes a body that starts with @ for a file's name.
  return `curl ${quote(url)} --data-raw ${quote(body)}`;
}

/**
 * Quotes text for a POSIX shell, in which nothing is special between single quotes.
 * @param {string} text
 * @returns {string}
 */
function quote(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
