{
  mkPackage,
  version ? "6.15.4",
  features ? [ "modules" ],
}:
mkPackage {
  pname = "linux";
  inherit version;
  flags = features;
  passthru = { inherit features; };
}
