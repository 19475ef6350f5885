{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
mkShell {
  packages = [ jq ripgrep ];
  shellHook = "source .env
echo ready";
  env.TICKETS = ci.mirror + toString /tickets;
}
