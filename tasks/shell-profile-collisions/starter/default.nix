{
  pkgs ? import <minipkgs> { },
}:
let
  mkProfile = pkgs.callPackage ./nix/mk-profile.nix { };
  withPriority = import ./nix/with-priority.nix;

  tools = pkgs.callPackage ./tools.nix { };

  profile = mkProfile {
    name = "toolbox";
    packages = with tools; [
      debugger
      legacy-cc
      (withPriority 3 modern-cc).bin
      formatter
    ];
    pathsToLink = [ "/bin" ];
  };
in
{
  inherit mkProfile withPriority profile;
  check = pkgs.callPackage ./nix/check.nix { inherit profile; };
}
