{ mkPackage }:
mkPackage {
  pname = "counter";
  version = "0.3";

  prePatch = ''
    mv contrib/disk plugins
  '';
  buildPhase = ''
    count=0 names=
    for file in plugins/*; do count=$((count + 1)); names="$names ''${file##*/}"; done
    echo "echo $count$names" >> counter
  '';
  installPhase = ''
    installBin counter
    chmod +x plugins/*
    cp -r plugins $out/libexec
  '';
}
