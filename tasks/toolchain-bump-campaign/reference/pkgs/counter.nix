{ mkLegacy }:
mkLegacy {
  pname = "counter";
  version = "0.3";

  buildPhase = ''
    mv contrib/disk plugins
    for file in plugins/*; do count=$((count + 1)); names="$names ''${file##*/}"; done
    echo "echo $count$names" >> counter
  '';
  installPhase = ''
    installBin counter
    cp -r plugins $out/libexec
  '';
}
