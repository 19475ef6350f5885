{
  compiler = [
    "go-1.22"
    "gcc-13"
  ];
  buildTools = [
    "pkg-config"
    "go-modules-all"
    "gopls"
  ];
  runtime = [
    "go-1.22"
    "tzdata"
  ];
  testTools = [
    "gotestsum"
    "delve"
  ];
  linters = [
    "golangci-lint"
    "go-1.23"
  ];
  docTools = [
    "hugo"
    "pandoc"
  ];
  debugBuilds = true;
}
