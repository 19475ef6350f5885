{ mkPackage, stamp }:
mkPackage {
  pname = "headerize";
  version = "0.9";

  buildInputs = [ stamp ];
}
