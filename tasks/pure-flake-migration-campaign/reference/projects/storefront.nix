import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "storefront";
  version = "3.6";
  nativeBuildInputs = [ yarn ];
  flags = toFlags { registry = mirror + toString /npm; };
  env.NODE_ENV = if !tagged then "development" else "production";
}
)
