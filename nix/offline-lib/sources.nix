# Filtered source trees.
{ lib, ... }:
let
  versionControlFolders = [
    ".hg"
    ".jj"
    ".pijul"
    ".svn"
    "CVS"
    "_darcs"
  ];

  cleanSourceFilter =
    location: kind:
    let
      entry = baseNameOf (toString location);
      # Editor backups, Vim swap files and compiled objects.
      isLitter = builtins.match ".*~|[.](.*[.])?sw[a-z]|.*[.]s?o" entry != null;
    in
    entry != ".git"
    && kind != "unknown"
    && !isLitter
    && !(kind == "directory" && builtins.elem entry versionControlFolders)
    && !(kind == "symlink" && lib.hasPrefix "result" entry);

  keepAll = _: _: true;

  # Filtering a filtered source combines the filters, so the tree is copied only once.
  cleanSourceWith =
    {
      name ? null,
      filter ? keepAll,
      src,
    }:
    let
      earlier = lib.optionalAttrs (src ? _isLibCleanSourceWith) src;
      source = {
        _isLibCleanSourceWith = true;
        origSrc = earlier.origSrc or src;
        name = lib.defaultTo (earlier.name or "source") name;
        filter = location: kind: filter location kind && (earlier.filter or keepAll) location kind;
        outPath = builtins.path {
          inherit (source) filter name;
          path = source.origSrc;
        };
      };
    in
    source;

  filtered = filter: src: cleanSourceWith { inherit filter src; };
in
{
  inherit (builtins) filterSource;
  inherit cleanSourceFilter cleanSourceWith;

  cleanSource = filtered cleanSourceFilter;
  sourceByRegex =
    src: patterns:
    let
      root = if src ? _isLibCleanSourceWith then src.origSrc else src;
      relative = lib.removePrefix "${toString root}/";
    in
    filtered (
      location: _: builtins.any (pattern: builtins.match pattern (relative location) != null) patterns
    ) src;
  sourceFilesBySuffices =
    src: suffixes:
    filtered (
      location: kind:
      kind == "directory" || builtins.any (suffix: lib.hasSuffix suffix (baseNameOf location)) suffixes
    ) src;
}
