{
  lib,
  util,
  registry,
  ...
}:
with lib;
let
  inherit (util) versions;
in
rec {
  key = crate: "${crate.name} ${crate.version}";

  # The newest release in the range. One that was yanked is taken only if there is no other.
  select = memo (
    text:
    let
      wanted = versions.requirement text;
      fitting = lib.filter (
        crate: crate.name == wanted.name && wanted.accepts crate.version
      ) registry.crates;
      current = lib.filter (crate: !(crate.yanked or false)) fitting;
      candidates = if current == [ ] then fitting else current;
      best = versions.newest (map (crate: crate.version) candidates);
    in
    lib.optional (candidates != [ ]) (
      lib.findFirst (crate: crate.version == best) null candidates // { key = "${wanted.name} ${best}"; }
    )
  );

  dependencies = crate: lib.concatMap select (crate.depends or [ ]);

  resolve =
    texts:
    lib.sort (a: b: a.key < b.key) (genericClosure {
      startSet = lib.concatMap select texts;
      operator = dependencies;
    });
}
