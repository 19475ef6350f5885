{
  lib,
  step,
  repo,
  ...
}:
let
  install =
    tool: lock: env:
    let
      inherit (repo.json lock) packages;
      order = lib.foldl' (
        done: name: if builtins.elem name done then done else order done packages.${name}.needs ++ [ name ]
      );
    in
    step {
      name = "${tool}-packages";
      inherit env;
      files = repo.pick [ lock ];
      run = repo.each tool (order [ ] (builtins.attrNames packages));
    };
in
{
  crates = install "crate" "crates/lock.json" { inherit (repo.env) RUSTFLAGS; };
  npm = install "npm" "web/lock.json" { };
  pip = install "pip" "services/lock.json" { inherit (repo.env) CFLAGS LDFLAGS; };
}
