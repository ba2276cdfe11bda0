/** A test of something that only these systems have. Elsewhere a line says that it is left out. */
export function itOn(platforms, title, test) {
  if (platforms.includes(process.platform)) it(title, test);
  else console.log(`Left out on ${process.platform}: ${title}`);
}
