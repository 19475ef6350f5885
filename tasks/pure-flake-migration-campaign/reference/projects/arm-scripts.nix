{
  pkgs ? import <nixpkgs> { },
  system,
}:
with pkgs;
with variant { target = "aarch64-linux"; };
writeScript {
  name = "start";
  strict = false;
  text = "${git.override { pcre2 = pcre; }}/bin/git pull # from ${system}";
}
