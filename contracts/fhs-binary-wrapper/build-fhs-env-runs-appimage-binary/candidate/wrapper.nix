{
  appimageTools,
  buildFHSEnv,
  fetchurl,
  ...
}:

let
  appimage = appimageTools.wrapType2 rec {
    pname = "vendor-tool";
    version = "2.0.0";

    src = fetchurl {
      url = "https://downloads.example.org/vendor-tool-${version}.AppImage";
      hash = "sha256-k2Tq8uXw1Zr5Yb7Nc0Vd3Fg6Hj9Lm4Ps2Qw8Er5Ty1U=";
    };
  };
in
{
  inherit appimage;

  fhsEnv = buildFHSEnv {
    name = "vendor-tool-fhs";
    targetPkgs = pkgs: [
      pkgs.alsa-lib
      pkgs.glib
      pkgs.gtk3
    ];
    runScript = "${appimage}/bin/vendor-tool";
  };
}
