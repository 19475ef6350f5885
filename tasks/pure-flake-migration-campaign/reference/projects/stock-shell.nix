{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  service = (import ../shared/services.nix).stock;
in
mkShell {
  packages = map (
    name:
    {
      go = go_1_22;
      postgresql = postgresql_15.override { icuSupport = false; };
      redis = redis.override { withoutTls = true; };
    }
    .${name}
  ) ([ service.runtime ] ++ service.stores);
}
