import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(redis.override {
  withoutTls = staging;
  libressl = openssl;
}).overrideAttrs
  (old: {
    flags = old.flags ++ [ "--no-lua" ];
    pname = "session-store";
  })
)
