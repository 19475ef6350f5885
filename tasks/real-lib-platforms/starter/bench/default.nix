# A package set, evaluated for many platforms as a release would be.
{
  lib ? import ../lib,
  seed ? 1,
}:
let
  draw = import ./draw.nix;
  inherit (draw)
    at
    attempt
    pick
    shuffle
    ;

  platforms = import ./platforms.nix draw lib (at seed 1);
  recipes = import ./recipes.nix draw lib (at seed 2);
  setFor = import ./package-set.nix lib recipes (import ./overlays.nix draw lib recipes (at seed 3));
  build = lib.systems.elaborate "x86_64-linux";

  jobsOf =
    set:
    builtins.mapAttrs (
      _: package:
      attempt (lib.hydraJob (package // { meta = { inherit (package.meta) license; }; })).drvPath
    ) set;

  release =
    target:
    let
      host = lib.systems.elaborate target;
      pkgs = setFor build host;
      tool = pick (at seed 4) recipes.names;
    in
    {
      jobs = jobsOf (lib.getAttrs recipes.names pkgs);
      plugins = jobsOf (lib.filterAttrs (_: lib.isDerivation) pkgs.plugins);
      program = attempt (lib.getExe (lib.hiPrio pkgs.${tool}));
      searchPath = attempt (lib.makeLibraryPath [ pkgs.${builtins.head recipes.names} ]);
    };
  native = setFor build build;
in
{
  platforms = map (target: attempt (platforms.describe build target)) platforms.all;
  releases = map release (shuffle (at seed 5) platforms.released);
  licences = builtins.listToAttrs (
    map (name: {
      inherit name;
      value =
        let
          inherit (native.${name}.meta) license;
        in
        {
          spdx = lib.licenses.toSPDX license;
          redistributable = lib.licenses.isRedistributable license;
          copyleft = lib.licenses.containsLicenses [ lib.licenses.gpl3Only lib.licenses.agpl3Only ] license;
        };
    }) recipes.names
  );
  doubles = lib.getAttrs (draw.words "linux darwin unix x86 aarch64 bigEndian windows freebsd riscv") lib.platforms;
  rarities = import ./rarities.nix lib seed;
  parameters = map (name: lib.functionArgs native.${name}.override) recipes.names;
}
