# Draws an index. Each line of releases has a fixed quarter, and its ranges and interpreters admit
# whatever was newest while it was. So every service can be resolved as of its own quarter.
#
# The ranges also admit a few mixed-age sets of releases, one for each of `world.families`, which
# many services can share. So a far smaller closure always exists, but no date leads to it.
{
  lib,
  kit,
  world,
}:
let
  inherit (builtins)
    concatMap
    elemAt
    filter
    length
    ;
  inherit (kit.random) below between chance;

  # For each package, the line that each family has.
  shared = lib.mapAttrs (
    name: package:
    lib.imap0 (
      family: { low, high }: between "${name}/family/${toString family}" low high
    ) package.families
  ) world.packages;

  drawLine =
    name: package: place: line:
    let
      families = filter (family: elemAt shared.${name} family == place) (
        lib.range 0 (length world.families - 1)
      );
      label = what: "${name}/${line.version}/${what}";
      vary = what: size: size / 1000 * line.growth * between (label what) 96 104 / 100;
      pythons = lib.sort lib.versionOlder (
        lib.unique (
          line.pythons
          ++ map (elemAt world.families) families
          ++ filter (python: chance (label python) 55) line.nearPythons
        )
      );

      drawRange =
        asked:
        let
          other = world.packages.${asked.name};
          lineAt =
            place:
            if place < 0 || place >= length other.lines then null else (elemAt other.lines place).version;
          slack = below (label "range/${asked.name}") 120;
          isCapped = asked.tight || slack >= 72;
          admitted = map (elemAt shared.${asked.name}) families;
          oldest = lib.foldl' lib.min (
            elemAt other.newest line.first - lib.mod slack (if asked.tight then 2 else 3)
          ) admitted;
          newest = lib.foldl' lib.max (elemAt other.newest line.last + lib.mod (slack / 6) 2) admitted;
        in
        {
          inherit (asked)
            name
            extras
            parts
            marker
            ;
          from = lineAt oldest;
          below = if isCapped then lineAt (newest + 1) else null;
        };

      release = {
        inherit pythons;
        inherit (package) sdist links;
        uploaded = elemAt world.quarters line.first;
        wheels = filter (
          python: !(package.compiled && package.sdist && chance (label "wheel/${python}") 12)
        ) pythons;
        size = vary "size" package.size;
        bundled = vary "bundled" package.bundled;
        parts = lib.mapAttrs vary package.parts;
        requires = map drawRange (
          filter (asked: asked.since <= line.first && line.first <= asked.until) package.requires
        );
      };
      # Of a line with two releases, either may be the one that must not be used.
      spoilt = if line.patches == 1 then null else below (label "spoilt") 2;
      isYanked = chance (label "yanked") 35;
    in
    lib.genList (
      patch:
      release
      // {
        version = "${line.version}.${toString patch}";
        yanked = patch == spoilt && isYanked;
        vulnerable = patch == spoilt && !isYanked;
      }
    ) line.patches;

  drawn = lib.mapAttrs (
    name: package: builtins.concatLists (lib.imap0 (drawLine name package) package.lines)
  ) world.packages;
in
{
  index = lib.mapAttrs (_: map (release: removeAttrs release [ "vulnerable" ])) drawn;
  advisories = concatMap (
    name:
    map (release: {
      inherit name;
      inherit (release) version;
    }) (filter (release: release.vulnerable) drawn.${name})
  ) (builtins.attrNames drawn);
}
