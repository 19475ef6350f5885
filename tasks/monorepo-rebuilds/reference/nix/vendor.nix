{
  lib,
  step,
  repo,
  ...
}:
let
  install =
    tool: lock: env:
    lib.fix (
      self:
      lib.mapAttrs (
        name: entry:
        let
          needs = builtins.filter (
            need: (repo.json lock).packages.${need}.os or "linux" == "linux"
          ) entry.needs;
        in
        step {
          inherit name env;
          files.${lock} = builtins.toJSON {
            packages.${name} = {
              inherit (entry) version hash;
              inherit needs;
            };
          };
          uses = lib.attrVals needs self;
          run = [
            [
              tool
              name
            ]
          ];
        }
      ) (repo.json lock).packages
    );
in
{
  crates = install "crate" "crates/lock.json" { inherit (repo.env) RUSTFLAGS; };
  npm = install "npm" "web/lock.json" { };
  pip = install "pip" "services/lock.json" { inherit (repo.env) CFLAGS; };
}
