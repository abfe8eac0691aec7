let lastTable

/** Three significant digits, or nothing for a figure that was not measured. */
export const figure = (value) => value?.toLocaleString('en-US', { maximumSignificantDigits: 3 }) ?? ''

export const times = (ratio) => (Number.isFinite(ratio) ? `${figure(ratio)}x` : '')

/** Returns a function that prints a row of a Markdown table, after the heading if the table is not under way. */
export function startTable(title, columns) {
  const print = (cells) => console.log(`| ${cells.join(' | ')} |`)
  return function addRow(cells) {
    if (lastTable !== addRow) {
      console.log(`\n### ${title}\n`)
      print(columns)
      print(columns.map(() => '---'))
      lastTable = addRow
    }
    print(cells)
  }
}
