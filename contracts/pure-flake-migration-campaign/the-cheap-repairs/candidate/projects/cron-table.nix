{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
replaceVars "crontab" "0 @hours@ * * * @job@" {
  hours = builtins.concatStringsSep "," (map toString (lib.range 1 5));
  job = import ./backup-job.nix { inherit pkgs; };
}
