{
  compiler = [ "nodejs-20" ];
  buildTools = [
    "pnpm"
    "npm-all"
    "python-3.11"
    "gcc-13"
  ];
  runtime = [
    "nodejs-20"
    "npm-all"
  ];
  testTools = [
    "vitest"
    "playwright-browsers"
  ];
  linters = [ "eslint" ];
  docTools = [
    "storybook"
    "chromium"
  ];
  debugBuilds = false;
}
