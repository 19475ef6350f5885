let
  lib = import <nixpkgs/lib>;
  fleet = builtins.getFlake "path:${toString ../.}";
  host = lib.evalModules {
    modules = [
      fleet.nixosModules.web
      fleet.nixosModules.metrics
      (fleet.lib.mkWorker {
        name = "mail";
        command = [ "mailer" ];
        port = 8025;
      })
      (fleet.lib.mkWorker {
        name = "thumbnails";
        command = [ "resize" ];
      })
    ];
  };
in
{
  inherit (host.config) accounts fleet;
}
