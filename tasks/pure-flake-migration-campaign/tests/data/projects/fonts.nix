{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildEnv {
  name = "fonts";
  paths =
    map
      (
        face:
        fetchurl {
          url = "https://fonts.example.org/${face}.ttf";
          sha256 = builtins.hashString "sha256" face;
        }
      )
      (
        [
          "sans"
          "mono"
        ]
        ++ lib.optional stdenv.isLinux "emoji"
      );
  pathsToLink = [ "/share" ];
  ignoreCollisions = true;
}
