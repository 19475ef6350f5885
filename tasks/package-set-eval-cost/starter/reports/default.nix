context@{
  lib,
  util,
  registry,
  pkgs,
  ...
}:
let
  evaluates = value: (builtins.tryEval value).success;

  # What a set holds, by attribute path, but for aliases and packages that cannot be evaluated.
  packagesIn =
    set:
    let
      members =
        prefix: scope:
        lib.mapAttrs' (name: lib.nameValuePair (prefix + name)) (
          lib.filterAttrs (
            _: value: evaluates value && util.customisation.isPackage value && evaluates value.refusals
          ) scope
        );
      aliases = lib.subtractLists registry.names (lib.attrNames registry.aliases);
    in
    lib.foldl' (found: python: found // members "${python}Packages." set."${python}Packages") (members
      ""
      (
        util.attrs.without (
          aliases
          ++ [
            "lib"
            "buildPackages"
            "pkgsStatic"
          ]
        ) set
      )
    ) (lib.attrNames registry.python.interpreters);

  packages = packagesIn pkgs;
  local = context // {
    inherit packagesIn packages;
    available = lib.filterAttrs (_: package: package.refusals == [ ]) packages;
  };
in
lib.mapAttrs (_: file: import file local) {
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
