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
      hash = "";
    };
  };
in
{
  inherit appimage;

  fhsEnv = buildFHSEnv {
    name = "vendor-tool-fhs";
    targetPkgs = pkgs: [
      appimage
      pkgs.alsa-lib
      pkgs.glib
      pkgs.gtk3
    ];
    runScript = "vendor-tool";
  };
}
