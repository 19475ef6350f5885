{
  compiler = [ "nodejs-22" ];
  buildTools = [ "pnpm" ];
  runtime = [ "nodejs-22" ];
  testTools = [ "vitest" ];
  linters = [ "eslint" ];
  docTools = [
    "storybook"
    "nodejs-22"
  ];
}
