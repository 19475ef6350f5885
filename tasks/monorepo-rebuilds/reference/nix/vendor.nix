{
  lib,
  step,
  repo,
  ...
}:
with repo;
let
  install =
    tool: lock: env: name:
    let
      inherit (repo.json lock) packages;
      needs = filter (other: packages.${other}.os or "linux" == "linux") (sorted packages.${name}.needs);
    in
    task tool name env (map (install tool lock env) needs) {
      ${lock} = toJSON {
        packages.${name} = {
          inherit (packages.${name}) version hash;
          inherit needs;
        };
      };
    };
in
{
  crates = install "crate" "crates/lock.json" { inherit (repo.env) RUSTFLAGS; };
  npm = install "npm" "web/lock.json" { };
  pip = install "pip" "services/lock.json" { inherit (repo.env) CFLAGS; };
}
