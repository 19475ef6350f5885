{
  lib,
  pkgs,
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

  agents = lib.optional (service.tier == "critical") pkgs.otel-agent;
  programs = service.tools ++ agents;

  start = build.text {
    name = "start";
    text = ''
      #!${pkgs.bash}/bin/sh
      exec "$@"
    '';
  };
in
{
  contents = lib.flatten [
    base.system
    start
    settings
    programs
    application.paths
    service.data
    (lib.optional (service.env ? TZ) pkgs.tzdata)
  ];

  config = {
    inherit (service) port;
    entrypoint = [
      "${start}"
      "/bin/sh"
      "-c"
      "exec ${application.command} --settings ${toString settings}"
    ];
    user = "app";
    labels = labelsOf service;
    env =
      application.env
      // service.env
      // {
        PATH = lib.makeBinPath programs;
        REVISION = release.revision;
        MESH_EGRESS = apis.egress service;
      };
  };
}
