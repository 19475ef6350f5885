{
  compiler = [ "go-1.22" ];
  buildTools = [ "pkg-config" ];
  runtime = [ "tzdata" ];
  testTools = [ "gotestsum" ];
  linters = [ "golangci-lint" ];
  docTools = [ "hugo" ];
}
