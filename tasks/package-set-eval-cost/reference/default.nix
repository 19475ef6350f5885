given@{
  lib,
  catalogue,
  config ? { },
  overlays ? [ ],
}:
with builtins;
let
  lib =
    builtins
    // given.lib
    // {
      inherit foldl';
      hasPrefix = prefix: text: substring 0 (stringLength prefix) text == prefix;
      last = list: elemAt list (length list - 1);
      splitString =
        separator:
        let
          pieces = split (lib.escapeRegex separator);
        in
        text: filter isString (pieces (toString text));

      # Caches a function of a string, for the strings of the catalogue.
      memo =
        function:
        let
          table = mapAttrs (key: _: function key) strings;
        in
        key: table.${key} or (function key);

      # Caches a function of any data, for the given arguments.
      memoFor =
        keys: function:
        let
          table = mapAttrs (_: same: function (head same)) (groupBy toJSON keys);
        in
        key: table.${toJSON key} or (function key);

      # The first of the sets with each `key`.
      distinct =
        startSet:
        genericClosure {
          inherit startSet;
          operator = _: [ ];
        };
    };
  strings = groupBy toString (
    filter isString (
      concatMap lib.toList (
        concatMap (
          entry:
          attrValues (
            removeAttrs entry [
              "hash"
              "description"
              "url"
              "id"
            ]
          )
        ) (catalogue.packages ++ catalogue.advisories ++ catalogue.crates or [ ])
      )
    )
  );
  util = import ./lib { inherit lib; };
  systems = import ./systems { inherit lib util; };
  registry = import ./catalogue { inherit lib util catalogue; };
  context = {
    inherit
      lib
      util
      systems
      registry
      config
      ;
  };

  platforms = mapAttrs (_: target: {
    inherit (target) host;
    build = target.build or target.host;
  }) catalogue.targets;
  instantiate = import ./pkgs context (attrValues platforms) overlays;
  packagesFor = mapAttrs (_: instantiate) platforms;
in
{
  inherit packagesFor;
  reports = import ./reports (
    context
    // {
      inherit packagesFor;
      inherit (catalogue) primaryTarget;
    }
  );
}
