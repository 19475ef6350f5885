{ mkPackage, stamp }:
mkPackage {
  pname = "headerize";
  version = "0.9";

  nativeBuildInputs = [ stamp ];
  preBuild = "chmod +x wrap.sh";
}
