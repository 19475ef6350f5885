{
  lib,
  build,
  sources,
  ...
}:
let
  definitions = sources.clean "api-definitions" [ "proto" ];

  stubs = lib.genAttrs [ "go" "rust" "java" "python" "node" ] (
    language:
    build.stubs {
      name = "${language}-stubs";
      inherit language;
      sources = [ definitions ];
    }
  );
in
{
  ofService = service: [ stubs.${service.language} ];

  # The mesh lets a service reach only what it declares.
  egress = service: lib.concatMapStringsSep "," (api: "${api}.api.internal") service.calls;
}
