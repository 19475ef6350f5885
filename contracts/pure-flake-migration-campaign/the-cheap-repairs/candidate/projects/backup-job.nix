{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeScript {
  name = "backup";
  text = "export PATH=${
    lib.makeBinPath [
      zstd
      postgresql
    ]
  }\npg_dump 'orders' | zstd";
}
