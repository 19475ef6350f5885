import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "db-migrations";
  version = "1.5";
  doCheck = staging;
  nativeBuildInputs = [ gnumake ] ++ optional staging postgresql;
  flags = toFlags { until = lastModified; };
}
)
