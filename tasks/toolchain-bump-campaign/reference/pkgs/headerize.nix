{ mkLegacy, stamp }:
mkLegacy {
  pname = "headerize";
  version = "0.9";

  buildInputs = [ stamp ];
}
