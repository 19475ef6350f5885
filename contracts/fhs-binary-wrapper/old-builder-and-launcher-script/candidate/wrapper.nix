{
  appimageTools,
  buildFHSUserEnv,
  fetchurl,
  lib,
  pkgs,
}:
rec {
  appimage = appimageTools.wrapType2 {
    pname = "vendor-tool";
    version = "2.0.0";
    src = fetchurl {
      url = "http://example.org/tool.AppImage";
      hash = lib.fakeHash;
    };
  };
  fhsEnv = buildFHSUserEnv {
    name = "vendor-tool-fhs";
    targetPkgs = _: lib.attrValues { inherit (pkgs) alsa-lib glib gtk3; };
    runScript = pkgs.writeShellScript "launch" ''
      exec ${lib.getExe appimage} --no-sandbox "$@"
    '';
  };
}
