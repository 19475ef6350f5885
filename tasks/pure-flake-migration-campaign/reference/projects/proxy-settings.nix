import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "proxy.json" ({
  ${if proxy == null then null else "url"} = proxy;
  bypass = [ host ];
  timeout = 30;
})
)
