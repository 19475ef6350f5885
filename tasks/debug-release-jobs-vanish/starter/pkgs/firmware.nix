{ mkPackage }:

mkPackage {
  pname = "firmware";
  version = "2024.8";
  meta.hydraPlatforms = [ ];
}
