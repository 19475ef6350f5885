context@{
  lib,
  util,
  registry,
  packagesFor,
  primaryTarget,
  ...
}:
with lib;
let
  # What a set holds, by attribute path, but for aliases and packages that cannot be evaluated.
  packagesIn =
    set:
    let
      members =
        prefix: scope:
        mapAttrs' (name: nameValuePair (prefix + name)) (
          filterAttrs (
            _: value: (builtins.tryEval (value.type or null == "package" && isList value.refusals)).value
          ) scope
        );
      aliases = subtractLists registry.names (attrNames registry.aliases);
    in
    foldl' (found: python: found // members "${python}Packages." set."${python}Packages") (members "" (
      util.attrs.without (
        aliases
        ++ [
          "lib"
          "buildPackages"
          "pkgsStatic"
        ]
      ) set
    )) (attrNames registry.python.interpreters);

  sets = mapAttrs (_: packagesIn) packagesFor;
  packages = sets.${primaryTarget};
  local = context // {
    inherit sets packages;
    available = filterAttrs (_: package: package.refusals == [ ]) packages;
  };
in
mapAttrs (_: file: import file local) {
  bundles = ./bundles.nix;
  downloads = ./downloads.nix;
  impact = ./impact.nix;
  jobs = ./jobs.nix;
  lint = ./lint.nix;
  notices = ./notices.nix;
  owners = ./owners.nix;
  sbom = ./sbom.nix;
  schedule = ./schedule.nix;
  search = ./search.nix;
  security = ./security.nix;
  status = ./status.nix;
  updates = ./updates.nix;
}
