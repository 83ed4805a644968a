declare module 'virtual:catalog' {
  const catalog: import('../../integrations/catalog.js').Catalog;
  export default catalog;
}

declare module 'virtual:files' {
  const files: Record<string, import('./facts.js').FileFacts>;
  export default files;
}

declare module 'virtual:scorm-script' {
  const script: string;
  export default script;
}
