{
  lib,
  util,
  systems,
}:
let
  inherit (util.types)
    attrsOf
    bool
    either
    enum
    int
    listOf
    matching
    record
    string
    ;
  version = matching "a version" "[0-9]+(\\.[0-9]+){0,3}(-(alpha|beta|rc)[0-9]+)?";
  requirements = listOf (matching "a requirement" "[a-z0-9+-]+( +[<>=!^~]*[0-9][^ ]*)*");
  tags = lib.unique (lib.concatMap (system: (systems.elaborate system).tags) systems.known);
  platforms = listOf (matching "a platform pattern" "((${lib.concatStringsSep "|" tags})\\+?)+");
in
record {
  inherit version platforms;
  name = matching "a package name" "[a-z][a-z0-9+-]*";
  kind = enum [
    "autotools"
    "cmake"
    "meson"
    "go"
    "rust"
  ];
  description = string;
  license = string;
  url = matching "a URL" "(https|mirror)://.+";
  hash = either (matching "a digest" "[0-9a-fA-F]{64}") (matching "an SRI hash" "sha256-.{43}=");
  minutes = int;
  broken = bool;
  badPlatforms = platforms;
  depends = requirements;
  propagates = requirements;
  tools = requirements;
  crates = listOf string;
  programs = listOf string;
  maintainers = listOf string;
  releases = listOf version;
  hardening = listOf string;
  env = attrsOf (either string int);
  features = attrsOf (record {
    default = bool;
    depends = requirements;
    inherit platforms;
  });
  patches = listOf (record {
    file = string;
    versions = string;
    after = listOf string;
    inherit platforms;
  });
}
