{ mkLegacy, devkit }:
mkLegacy {
  pname = "fleet-keys";
  version = "0.6";

  buildInputs = [ devkit ];
  installPhase = ''
    newslug van > keys
    slug car >> keys
    stamp keys >> keys
    kitName ''${keyring} >> keys
    installDoc keys
  '';
}
