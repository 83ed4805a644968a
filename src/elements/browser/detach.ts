/** As `node.remove()`. Prototype's replacement for that throws on a node without a parent. */
export function detach(node: Node | null | undefined): void {
  node?.parentNode?.removeChild(node);
}
