{ mkPackage, stamp }:
mkPackage {
  pname = "headerize";
  version = "0.9";

  prePatch = ''
    mv rules.permissive rules
  '';
  nativeBuildInputs = [ stamp ];
  preBuild = "chmod +x wrap.sh";
}
