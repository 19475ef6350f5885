# The offline lib: the commonly used part of the nixpkgs lib, written from its manual.
# It has every name of the pinned lib, and abstains where it has no answer. See docs/libs.md.
let
  inherit (builtins) listToAttrs mapAttrs;

  names = builtins.fromJSON (builtins.readFile ./names.json);

  # An abort, so that tryEval cannot turn "unknown" into "false".
  abstain = what: abort "nixbench-needs-pinned-lib: ${what}";

  # Each file is `{ lib, abstain }: { ...the members it implements... }`.
  sources = {
    asserts = ./asserts.nix;
    attrsets = ./attrsets.nix;
    cli = ./cli.nix;
    customisation = ./customisation.nix;
    debug = ./debug.nix;
    filesystem = ./filesystem.nix;
    fixedPoints = ./fixed-points.nix;
    generators = ./generators.nix;
    licenses = ./licenses.nix;
    lists = ./lists.nix;
    meta = ./meta.nix;
    misc = ./misc.nix;
    modules = ./modules.nix;
    options = ./options.nix;
    path = ./path.nix;
    platforms = ./platforms.nix;
    sourceTypes = ./source-types.nix;
    sources = ./sources.nix;
    strings = ./strings.nix;
    systems = ./systems.nix;
    trivial = ./trivial.nix;
    types = ./types.nix;
    versions = ./versions.nix;
  };

  namespace =
    lib: space: members:
    let
      implemented = if sources ? ${space} then import sources.${space} { inherit lib abstain; } else { };
      member = name: {
        inherit name;
        value = implemented.${name} or (abstain "lib.${space}.${name}");
      };
    in
    listToAttrs (map member members);

  # The top-level names that belong to no namespace.
  standalone = {
    inherit (builtins)
      convertHash
      fromTOML
      getContext
      hasContext
      hashString
      placeholder
      toFile
      toString
      toXML
      tryEval
      ;
    # The pinned lib has these two names too, but their data is part of nixpkgs proper.
    maintainers = abort "lib.maintainers needs a full nixpkgs";
    teams = abort "lib.teams needs a full nixpkgs";
  };

  base =
    lib:
    mapAttrs (
      name: space:
      if space != null then
        lib.${space}.${name}
      else if names.namespaces ? ${name} then
        namespace lib name names.namespaces.${name}
      else
        standalone.${name} or (abstain "lib.${name}")
    ) (removeAttrs names.topLevel [ "extend" ]);

  # Which functions a replaced one would affect is an internal matter of the pinned lib.
  withLayer =
    below: layer: lib:
    let
      previous = below lib;
      added = layer lib previous;
      replaced = builtins.filter (name: names.topLevel.${name} or null != null) (
        builtins.attrNames added
      );
    in
    if replaced == [ ] then
      previous // added
    else
      abstain "lib.extend, replacing lib.${builtins.head replaced}";

  lib = base lib // {
    extend = extending base;
  };

  extending =
    below: layer:
    let
      recipe = withLayer below layer;
    in
    lib.fix' (final: recipe final // { extend = extending recipe; });
in
lib
