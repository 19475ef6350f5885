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
          name = "${face}.ttf";
          hash = "sha256:" + builtins.hashString "sha256" face;
        }
      )
      (
        [
          "sans"
          "mono"
        ]
        ++ lib.optional hostPlatform.isLinux "emoji"
      );
  links = [ "/share" ];
  collisions = "first";
}
