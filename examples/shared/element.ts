/** Makes an element with some properties. */
export const element = <T extends keyof HTMLElementTagNameMap>(tag: T, properties: object) =>
  Object.assign(document.createElement(tag), properties)
