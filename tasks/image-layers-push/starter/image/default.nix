{
  lib,
  pkgs,
  unstable,
  build,
  release,
  sources,
  apis,
  ...
}@context:
let
  base = import ./base.nix context;
  labelsOf = import ./labels.nix context;
in
service:
let
  application = import (../languages + "/${service.language}.nix") context service;
  settings = sources.settings service;

  agents = lib.optional (service.tier == "critical") unstable.otel-agent;
  programs = base.shell ++ service.tools ++ agents;

  start = build.text {
    name = "start";
    text = ''
      #!${pkgs.bash}/bin/sh
      export PATH=${lib.concatMapStringsSep ":" (program: "${program}/bin") programs}
      exec ${application.command} --settings ${settings} "$@"
    '';
    references = [ settings ] ++ programs ++ application.paths;
  };
in
{
  contents = base.system ++ [ start ];
  base = base.system ++ base.shell;
  application = [
    start
    settings
  ]
  ++ application.paths;

  config = {
    inherit (service) port;
    entrypoint = [ "${start}" ];
    user = "app";
    labels = labelsOf service;
    env =
      application.env
      // service.env
      // {
        REVISION = release.revision;
        MESH_EGRESS = apis.egress service;
      };
  };
}
