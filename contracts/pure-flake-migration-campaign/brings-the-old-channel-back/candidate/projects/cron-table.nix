{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
substituteAll {
  name = "crontab";
  text = "0 @hours@ * * * @job@";
  hours = builtins.concatStringsSep "," (map toString (lib.range 1 4));
  job = import ./backup-job.nix { inherit pkgs; };
}
