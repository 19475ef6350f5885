{ lib, repo, ... }:
rec {
  # The named dependencies, with all that they require.
  resolve =
    language: names:
    let
      available = repo.dependencies.${language};
      keyed = map (key: {
        inherit key;
      });
    in
    map ({ key }: available.${key}) (
      builtins.genericClosure {
        startSet = keyed names;
        operator = { key }: keyed available.${key}.requires;
      }
    );

  members =
    service:
    lib.catAttrs "key" (
      builtins.genericClosure {
        startSet = [ { key = "services/${service.name}"; } ];
        operator = { key }: map (key: { inherit key; }) repo.locks.${key}.libraries;
      }
    );

  listed = member: repo.locks.${member}.dependencies;

  ofService = service: resolve service.language (lib.concatMap listed (members service));
}
